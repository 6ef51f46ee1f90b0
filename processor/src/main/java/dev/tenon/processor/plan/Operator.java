package dev.tenon.processor.plan;

import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Table;
import dev.tenon.processor.typed.Var;
import java.util.List;
import java.util.stream.Stream;

/**
 * A node of the graph that a method hands to an engine. The runtime's {@code Plan} has the same
 * kinds.
 */
public sealed interface Operator {
  /** The type of its rows. */
  Type rows();

  /** The operators whose rows it consumes. */
  default List<Operator> inputs() {
    if (this instanceof Transform transform) {
      return Stream.<Operator>concat(Stream.of(transform.input()), transform.tables().stream())
          .toList();
    } else if (this instanceof Fold fold) {
      return List.of(fold.feed());
    } else if (this instanceof Sort sort) {
      return List.of(sort.input());
    } else if (this instanceof Union union) {
      return List.of(union.first(), union.second());
    } else if (this instanceof Limit limit) {
      return List.of(limit.input());
    }
    return this instanceof Numbered numbered ? List.of(numbered.input()) : List.of();
  }

  /** The rows of a parameter. */
  record Source(Var parameter, Type rows) implements Operator {}

  /** A stage on each partition, once the tables that it looks into are finished. */
  record Transform(Operator input, Stage stage, List<Fold> tables) implements Operator {
    @Override
    public Type rows() {
      return stage.output().type();
    }
  }

  /** The one state that a stage feeds. */
  record Fold(Transform feed, Table table) implements Operator {
    @Override
    public Type rows() {
      return table.state().type();
    }
  }

  /** The rows in order. */
  record Sort(Operator input, Expr order, Type rows) implements Operator {}

  /** One input after another. */
  record Union(Operator first, Operator second, Type rows) implements Operator {}

  /** The first rows. */
  record Limit(Operator input, Expr count, Type rows) implements Operator {}

  /** The rows, with their index. */
  record Numbered(Operator input, Type rows) implements Operator {}
}

package dev.tenon.processor.typed;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where rows start, and what then happens to each. */
public record Flow(Head head, List<RowOp> operations) {
  /** A flow, and the value that it hands on for each of its rows. */
  public record Feed(Flow flow, Expr row) {}

  /** Where rows start. All but {@link Once} and {@link Input} end the flows before them. */
  public sealed interface Head {
    /** The variable that holds each row that it gives, if there is one. */
    default @Nullable Var row() {
      return null;
    }

    default List<Feed> feeds() {
      return List.of();
    }

    default List<Expr> operands() {
      return List.of();
    }

    /** The same operator, after other flows. */
    default Head withFeeds(List<Feed> others) {
      Feed first = others.get(0);
      if (this instanceof Fold fold) {
        return new Fold(first.flow, fold.table);
      } else if (this instanceof Sort sort) {
        return new Sort(first, sort.order, sort.row);
      } else if (this instanceof Union union) {
        return new Union(others, union.row);
      } else if (this instanceof Limit limit) {
        return new Limit(first, limit.count, limit.row);
      } else if (this instanceof Numbered numbered) {
        return new Numbered(first, numbered.index, numbered.row);
      }
      return new Shared(first, ((Shared) this).row);
    }
  }

  /** One row, in place. */
  public record Once() implements Head {}

  /** The rows of a method's parameter. */
  public record Input(Var parameter, Var row) implements Head {}

  /** One row, once the flow that feeds the table has ended. */
  public record Fold(Flow flow, Table table) implements Head {
    @Override
    public List<Feed> feeds() {
      return List.of(new Feed(flow, table.state()));
    }

    @Override
    public Var row() {
      return table.state();
    }
  }

  /** One row, once the other side of a join has ended. */
  public record JoinInput(Join join) implements Head {
    @Override
    public List<Feed> feeds() {
      return List.of(join.other().rows());
    }

    @Override
    public List<Expr> operands() {
      return Stream.concat(
              join.other().keys().operands().stream(),
              join.bounds().stream().map(Join.Bound::theirs))
          .toList();
    }
  }

  /** The rows in order. */
  public record Sort(Feed feed, Expr order, Var row) implements Head {
    @Override
    public List<Feed> feeds() {
      return List.of(feed);
    }

    @Override
    public List<Expr> operands() {
      return List.of(order);
    }
  }

  /** The rows of one flow, then those of another. */
  public record Union(List<Feed> feeds, Var row) implements Head {}

  /** The first rows. */
  public record Limit(Feed feed, Expr count, Var row) implements Head {
    @Override
    public List<Feed> feeds() {
      return List.of(feed);
    }

    @Override
    public List<Expr> operands() {
      return List.of(count);
    }
  }

  /** The rows, with their index. */
  public record Numbered(Feed feed, Var index, Var row) implements Head {
    @Override
    public List<Feed> feeds() {
      return List.of(feed);
    }
  }

  /** The rows of a flow that runs once, though several start from this same head. */
  public record Shared(Feed feed, Var row) implements Head {
    @Override
    public List<Feed> feeds() {
      return List.of(feed);
    }
  }
}

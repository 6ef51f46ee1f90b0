package dev.tenon.processor.typed;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An operation on one row. Those that follow a filter or a loop run inside it. */
public sealed interface RowOp {
  /** The expressions that it computes. */
  List<Expr> operands();

  /** The same operation on other expressions, of the same types. */
  default RowOp withOperands(List<Expr> parts) {
    if (this instanceof Let let) {
      return new Let(let.variable, parts.get(0), let.site);
    } else if (this instanceof Do effect) {
      return new Do(parts.get(0), parts.get(1), effect.site);
    } else if (this instanceof Filter filter) {
      return new Filter(parts.get(0), filter.site);
    } else if (this instanceof Expand loop) {
      return new Expand(loop.element, parts.get(0));
    } else if (this instanceof Range range) {
      return new Range(range.index, parts.get(0), parts.get(1));
    } else if (this instanceof Count count) {
      return new Count(count.step, parts.get(0));
    }
    throw new IllegalStateException("cannot change the operands of " + this);
  }

  /** The step that it is for, if it has one of its own. */
  default @Nullable Site site() {
    return null;
  }

  /** Whether what follows runs exactly once, in the same scope. */
  default boolean isFlat() {
    if (this instanceof Match match) {
      return match.join.kind() == Join.Kind.SINGLE || match.join.kind() == Join.Kind.NEAREST;
    }
    return !(this instanceof Filter || this instanceof Expand || this instanceof Range);
  }

  /** Computes a variable. Without a site, a failure belongs to the operation around it. */
  record Let(Var variable, Expr value, @Nullable Site site) implements RowOp {
    @Override
    public List<Expr> operands() {
      return List.of(value);
    }
  }

  /** Makes a call for its effect, if a condition holds. */
  record Do(Expr when, Expr call, Site site) implements RowOp {
    @Override
    public List<Expr> operands() {
      return List.of(when, call);
    }
  }

  /** Goes on only if a condition holds. */
  record Filter(Expr condition, Site site) implements RowOp {
    @Override
    public List<Expr> operands() {
      return List.of(condition);
    }
  }

  /** Goes on once for each element of a collection. */
  record Expand(Var element, Expr collection) implements RowOp {
    @Override
    public List<Expr> operands() {
      return List.of(collection);
    }
  }

  /** Goes on once for each number from one up to, but not including, another. */
  record Range(Var index, Expr from, Expr to) implements RowOp {
    /** From 0. */
    public Range(Var index, Expr count) {
      this(index, Exprs.number(0), count);
    }

    @Override
    public List<Expr> operands() {
      return List.of(from, to);
    }
  }

  /** Goes on as a join says, for the rows of its other side that match. */
  record Match(Join join) implements RowOp {
    @Override
    public List<Expr> operands() {
      return Stream.of(
              join.keys().operands().stream(),
              join.bounds().stream().map(Join.Bound::own),
              Stream.of(join.condition()))
          .flatMap(each -> each)
          .toList();
    }

    @Override
    public Site site() {
      return join.site();
    }
  }

  /** Makes an empty state for a fold. */
  record Start(Table table) implements RowOp {
    @Override
    public List<Expr> operands() {
      return List.of();
    }
  }

  /** Counts the row, or else each element of a list, as having come out of a numbered step. */
  record Count(int step, @Nullable Expr elements) implements RowOp {
    @Override
    public List<Expr> operands() {
      return elements == null ? List.of() : List.of(elements);
    }
  }

  /** Shows the row after a step, if asked to. It makes nothing needed, and so has no operands. */
  record Preview(int step, Expr row) implements RowOp {
    @Override
    public List<Expr> operands() {
      return List.of();
    }
  }

  /** Runs a flow to its end, in place. */
  record Run(Flow flow) implements RowOp {
    @Override
    public List<Expr> operands() {
      return List.of();
    }
  }
}

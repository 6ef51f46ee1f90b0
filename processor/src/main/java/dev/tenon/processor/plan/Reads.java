package dev.tenon.processor.plan;

import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Var;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What some code of a stage takes from outside, and how it looks at the stage's row. */
public final class Reads {
  private final Set<Var> variables = new HashSet<>();
  private final Set<String> fields = new HashSet<>();
  private int usesAsWhole;
  private boolean warns;

  private Reads() {}

  /** Of a value, and of the operations before it. */
  public static Reads of(Liveness liveness, Var row, List<RowOp> operations, Expr value) {
    Reads reads = new Reads();
    Liveness unused =
        liveness.within(
            operations,
            value,
            part -> {
              if (part instanceof Var variable) {
                reads.variables.add(variable);
                reads.usesAsWhole += variable == row ? 1 : 0;
              } else if (part instanceof Expr.Get get && get.target() == row) {
                reads.fields.add(get.field());
                reads.usesAsWhole--;
              } else if (part instanceof Expr.Invoke call) {
                reads.warns |= liveness.warns(call.helper());
              }
            });
    return reads;
  }

  public boolean has(Var variable) {
    return variables.contains(variable) || (warns && variable == Var.WARNINGS);
  }

  /** Whether it reads a column, in either form. */
  public boolean has(Column column) {
    return hasField(column.field().name()) || column.variables().stream().anyMatch(this::has);
  }

  /** Whether it reads no more of the row than some of its columns. */
  public boolean isWithin(List<Column> some, List<Column> all) {
    return all.stream().filter(this::has).allMatch(some::contains)
        && some.stream().map(column -> column.field().name()).toList().containsAll(fields);
  }

  /** Whether it reads nothing but these columns of a row. */
  boolean hasOnly(Var row, List<Column> columns) {
    return variables.stream()
        .allMatch(
            variable ->
                variable == row
                    || columns.stream().anyMatch(column -> column.variables().contains(variable)));
  }

  boolean hasField(String name) {
    return fields.contains(name);
  }

  boolean needsWholeRow() {
    return usesAsWhole > 0;
  }
}

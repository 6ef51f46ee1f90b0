package dev.tenon.processor.plan;

import dev.tenon.processor.model.Component;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Validation;
import dev.tenon.processor.typed.Accumulator;
import dev.tenon.processor.typed.Boxing;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Gives a stage that reads a source its {@link ColumnPlan}, if it need not build the source's
 * record.
 */
final class ColumnPlanner {
  private final Liveness liveness;
  private final Stage stage;
  private final RecordType record;

  private ColumnPlanner(Liveness liveness, Stage stage, RecordType record) {
    this.liveness = liveness;
    this.stage = stage;
    this.record = record;
  }

  static Stage apply(Liveness liveness, Stage stage, Reads reads) {
    return !reads.needsWholeRow()
            && stage.row().type() instanceof RecordType record
            && record.traits().skipUnused()
            && record.assertions().isEmpty()
        ? new ColumnPlanner(liveness, stage, record).plan(reads)
        : stage;
  }

  private Stage plan(Reads reads) {
    List<Column> columns = new ArrayList<>();
    for (int i = 0; i < record.components().size(); i++) {
      Component each = record.components().get(i);
      if (reads.hasField(each.field().name()) || isChecked(each)) {
        columns.add(Column.boxed(each.field(), i));
      }
    }
    if (stage.operations().stream().anyMatch(RowOp.Preview.class::isInstance)) {
      return with(
          stage.operations(), stage.output(), columns, List.of(), List.of(), stage.probes());
    }
    // Every row is checked against constraints, and so none may be dropped first.
    LeadingTests leading =
        Validation.isConstrained(record) ? null : new LeadingTests(liveness, stage, columns);
    List<RowTest> tests = leading == null ? List.of() : leading.tests();
    List<RowOp> operations = leading == null ? stage.operations() : leading.rest();
    List<ColumnBound> bounds = ColumnBound.of(stage, columns, tests);
    List<Column> forms =
        columns.stream().map(column -> mayUnbox(column) ? column.unboxed() : column).toList();
    while (true) {
      Stage planned = rewritten(operations, forms, tests, bounds);
      List<Column> settled = withoutNeedlessUnboxing(planned, forms);
      if (settled.equals(forms)) {
        return CodedKey.apply(liveness, planned, checksValues());
      }
      forms = settled;
    }
  }

  private boolean checksValues() {
    return record.components().stream().anyMatch(ColumnPlanner::isChecked);
  }

  private static boolean isChecked(Component component) {
    return Validation.isConstrained(component)
        || Validation.goesBeyondNulls(component.field().type());
  }

  private boolean mayUnbox(Column column) {
    return column.canBeUnboxed()
        && !Validation.isConstrained(record.components().get(column.index()));
  }

  private Stage rewritten(
      List<RowOp> operations, List<Column> columns, List<RowTest> tests, List<ColumnBound> bounds) {
    Unboxing unboxing = new Unboxing(stage.row(), columns);
    Flow.Feed rest =
        UnusedVariables.remove(
            liveness, unboxing.operations(operations), unboxing.expression(stage.output()));
    return with(
        rest.flow().operations(),
        rest.row(),
        columns,
        tests.stream().map(test -> test.with(rewritten(test.condition(), columns))).toList(),
        bounds,
        stage.probes().stream()
            .map(
                ahead ->
                    new BatchProbes.Ahead(
                        ahead.table(), rewritten(ahead.hash(), columns), ahead.texts()))
            .toList());
  }

  private Expr rewritten(Expr value, List<Column> columns) {
    return UnusedVariables.remove(
            liveness, List.of(), new Unboxing(stage.row(), columns).expression(value))
        .row();
  }

  private Stage with(
      List<RowOp> operations,
      Expr output,
      List<Column> columns,
      List<RowTest> tests,
      List<ColumnBound> bounds,
      List<BatchProbes.Ahead> probes) {
    return new Stage(
        stage.row(),
        stage.index(),
        operations,
        output,
        stage.feeds(),
        stage.parameters(),
        stage.tables(),
        new ColumnPlan(columns, tests, bounds, probes, null),
        List.of());
  }

  /**
   * A column stays an object where the rewrite could not reach a use of it, or where it would save
   * nothing.
   */
  private List<Column> withoutNeedlessUnboxing(Stage planned, List<Column> columns) {
    Uses uses = new Uses(stage.row());
    Liveness unused = liveness.within(planned.operations(), planned.output(), uses);
    planned.tests().forEach(test -> uses.addAll(liveness, test.condition()));
    return columns.stream()
        .map(
            column ->
                !column.isUnboxed() || uses.gainBy(column)
                    ? column
                    : Column.boxed(column.field(), column.index()))
        .toList();
  }

  /** Counts how each variable is used. */
  private static final class Uses implements Consumer<Expr> {
    private final Var row;
    private final List<String> stillRead = new ArrayList<>();
    private final Map<Expr, Integer> all = new HashMap<>();
    private final Map<Expr, Integer> boxed = new HashMap<>();
    private final Map<Expr, Integer> boxedOncePerGroup = new HashMap<>();
    private final List<Type> boxedTimes = new ArrayList<>();

    Uses(Var row) {
      this.row = row;
    }

    void addAll(Liveness liveness, Expr value) {
      Liveness unused = liveness.within(List.of(), value, this);
    }

    @Override
    public void accept(Expr value) {
      if (value instanceof Var) {
        all.merge(value, 1, Integer::sum);
      } else if (value instanceof Expr.Get get && get.target() == row) {
        stillRead.add(get.field());
      } else if (isBoxing(value)) {
        boxed.merge(value.operands().get(0), 1, Integer::sum);
      } else if (keepsFirst(value)) {
        Stream.of(value.operands().get(1))
            .flatMap(Uses::parts)
            .filter(Uses::isBoxing)
            .forEach(box -> boxedOncePerGroup.merge(box.operands().get(0), 1, Integer::sum));
      }
      if (value.is(Boxing.BOX) && value.type() != Scalar.DECIMAL && value.type() != Scalar.DATE) {
        boxedTimes.add(value.type());
      }
    }

    private static Stream<Expr> parts(Expr value) {
      return Stream.concat(Stream.of(value), value.operands().stream().flatMap(Uses::parts));
    }

    private static boolean isBoxing(Expr value) {
      return (value.is(Boxing.BOX) || value instanceof Expr.Some)
          && value.operands().get(0) instanceof Var;
    }

    private static boolean keepsFirst(Expr value) {
      return Accumulator.fedBy(value) == Accumulator.FIRST;
    }

    /**
     * A reader shares one object among the rows of a date, so that is dearer to make here than a
     * number is.
     */
    boolean gainBy(Column column) {
      Type type = column.field().type().required();
      int boxes = boxed.getOrDefault(column.value(), 0);
      int others = all.getOrDefault(column.value(), 0) - boxes;
      if (stillRead.contains(column.field().name())
          || boxedTimes.contains(type)
          || (boxes > 0 && others == 0)) {
        return false;
      }
      return type != Scalar.DATE || boxes == boxedOncePerGroup.getOrDefault(column.value(), 0);
    }
  }
}

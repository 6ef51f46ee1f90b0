package dev.tenon.processor.plan;

import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Boxing;
import dev.tenon.processor.typed.CollectionOperation;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Conversion;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.ValueOperation;
import dev.tenon.processor.typed.Var;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a column must compare with one of some values, for a row to pass a stage's tests. A reader
 * may skip rows by it.
 *
 * @param values a collection, which depends on no row
 * @param first whether it comes from the stage's first step
 */
public record ColumnBound(int index, Comparison comparison, Expr values, boolean first) {
  /** Those of a stage that tests no columns. */
  static List<ColumnBound> onRecords(Liveness liveness, Stage stage) {
    if (!(stage.row().type() instanceof RecordType record)) {
      return List.of();
    }
    List<Column> columns =
        IntStream.range(0, record.fields().size())
            .mapToObj(i -> Column.boxed(record.fields().get(i), i))
            .toList();
    // Previews must not change which folders are read.
    List<RowOp> steps =
        stage.operations().stream().filter(each -> !(each instanceof RowOp.Preview)).toList();
    return of(
        stage, columns, new LeadingTests(liveness, stage.withOperations(steps), columns).tests());
  }

  static List<ColumnBound> of(Stage stage, List<Column> columns, List<RowTest> tests) {
    return tests.stream()
        .flatMap(
            test -> {
              Finder finder = new Finder(stage, columns, test.site().equals(tests.get(0).site()));
              return LeadingTests.conjuncts(test.condition()).stream().map(finder::boundOf);
            })
        .filter(Objects::nonNull)
        .toList();
  }

  private record Finder(Stage stage, List<Column> columns, boolean first) {
    @Nullable ColumnBound boundOf(Expr condition) {
      List<Expr> sides = condition.operands();
      if (condition instanceof Expr.If either && either.then().equals(Exprs.TRUE)) {
        return either(boundOf(either.condition()), boundOf(either.otherwise()));
      } else if (condition.is(ValueOperation.EQUALS)
          || condition.is(ValueOperation.EQUALS_OR_ABSENT)) {
        return between(Comparison.EQUAL, sides);
      } else if (condition.is(CollectionOperation.CONTAINS)
          && sides.get(0) instanceof Expr.Constant) {
        Column column = columnOf(sides.get(1));
        return column == null
            ? null
            : new ColumnBound(column.index(), Comparison.EQUAL, sides.get(0), first);
      } else if (condition instanceof Expr.Op op
          && op.operation() instanceof Comparison comparison
          && comparison != Comparison.NOT_EQUAL) {
        boolean isSign =
            sides.get(0).is(ValueOperation.COMPARE) && sides.get(1).equals(Exprs.number(0));
        return between(comparison, isSign ? sides.get(0).operands() : sides);
      }
      return null;
    }

    private @Nullable ColumnBound between(Comparison comparison, List<Expr> sides) {
      ColumnBound straight = against(sides.get(0), comparison, sides.get(1));
      return straight != null
          ? straight
          : against(sides.get(1), comparison.mirrored(), sides.get(0));
    }

    private @Nullable ColumnBound against(Expr own, Comparison comparison, Expr other) {
      Column column = columnOf(own);
      Expr value = other instanceof Expr.Some some ? some.value() : other;
      return column != null && value.type().equals(own.type().required()) && isFixed(value)
          ? new ColumnBound(column.index(), comparison, listOf(List.of(value)), first)
          : null;
    }

    private @Nullable ColumnBound either(@Nullable ColumnBound one, @Nullable ColumnBound other) {
      return one != null
              && other != null
              && one.index == other.index
              && one.comparison == other.comparison
              && one.values instanceof Expr.ListOf
              && other.values instanceof Expr.ListOf
          ? new ColumnBound(
              one.index,
              one.comparison,
              listOf(
                  Stream.concat(one.values.operands().stream(), other.values.operands().stream())
                      .toList()),
              first)
          : null;
    }

    private static Expr listOf(List<Expr> values) {
      return new Expr.ListOf(new Type.ListType(values.get(0).type()), values);
    }

    private @Nullable Column columnOf(Expr value) {
      if (value instanceof Expr.Force || value instanceof Expr.Unwrap) {
        return columnOf(value.operands().get(0));
      }
      Type type = value.type().required();
      boolean isOrdered =
          Boxing.covers(type)
              || type instanceof Type.EnumType
              || List.of(Scalar.INT, Scalar.LONG, Scalar.DOUBLE, Scalar.STRING).contains(type);
      return isOrdered && value instanceof Expr.Get get && get.target() == stage.row()
          ? columns.stream()
              .filter(column -> column.field().name().equals(get.field()))
              .findFirst()
              .orElse(null)
          : null;
    }

    private boolean isFixed(Expr value) {
      return value instanceof Expr.Literal
          || value instanceof Expr.Constant
          || (value instanceof Var variable && stage.parameters().contains(variable))
          || ((value.is(Conversion.EXACT) || value.is(ValueOperation.FOLDED))
              && isFixed(value.operands().get(0)));
    }
  }
}

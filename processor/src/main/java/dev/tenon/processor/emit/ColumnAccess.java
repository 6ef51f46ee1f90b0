package dev.tenon.processor.emit;

import com.palantir.javapoet.ArrayTypeName;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.plan.Column;
import dev.tenon.processor.typed.Boxing;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Var;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Reads a field from the runtime's {@code Columns}. */
final class ColumnAccess {
  private ColumnAccess() {}

  /** Whether a field of this type has an array of primitives. */
  static boolean isUnboxed(Type type) {
    return type == Scalar.INT || type == Scalar.LONG || type == Scalar.DOUBLE;
  }

  /**
   * Declares the arrays of some columns, and gives what binds their variables to the row of an
   * index.
   */
  static Consumer<Java> open(Body body, Java batch, Var row, List<Column> columns) {
    Map<Column, Java> arrays = new HashMap<>();
    for (Column column : columns) {
      Type type = column.field().type();
      String hint = column.field().name() + "Column";
      if (column.isUnboxed()) {
        arrays.put(
            column,
            body.declare(
                Spi.UNBOXED_COLUMN, hint, Java.call("$L.unboxed($L)", batch, column.index())));
      } else if (isUnboxed(type)) {
        arrays.put(
            column,
            body.declare(
                ArrayTypeName.of(body.unit.types.of(type)),
                hint,
                array(batch, type, column.index())));
      }
    }
    return index -> {
      for (Column column : columns) {
        Java array = arrays.get(column);
        if (array == null) {
          body.bind(
              column.value(),
              value(body.unit.types, batch, column.field().type(), column.index(), index));
        } else if (!column.isUnboxed()) {
          body.bind(column.value(), Java.call("$L[$L]", array, index));
        } else {
          body.bind(
              column.value(),
              Java.call("$L.$LAt($L)", array, nounOf(column.field().type().required()), index));
        }
        if (array != null && column.present() != null) {
          body.bind(column.present(), Java.call("$L.has($L)", array, index));
        }
      }
      bindFields(body, row, columns);
    };
  }

  private static String nounOf(Type type) {
    return type.isPrimitive() ? type.toString() : type == Scalar.DATE ? "day" : "decimal";
  }

  /** Lets the fields of a row that is not built stand for those of its columns that are boxed. */
  static void bindFields(Body body, Var row, List<Column> columns) {
    body.bindFields(
        row,
        columns.stream()
            .filter(column -> !column.isUnboxed())
            .collect(
                Collectors.toMap(
                    column -> column.field().name(), column -> body.valueOf(column.value()))));
  }

  /** Binds a column's variables to a record's value of its field. */
  static void bindTo(Body body, Column column, Expr value) {
    Expr number = value;
    if (column.isUnboxed()) {
      Type type = column.value().type();
      number =
          value.type().required().isPrimitive()
              ? Exprs.force(value)
              : Boxing.UNBOX.of(type, Exprs.force(value));
      if (column.present() != null) {
        body.bind(column.present(), body.value(Exprs.present(value)));
        Expr none =
            type instanceof Scalar scalar ? Exprs.number(scalar, 0) : new Expr.Literal(type, null);
        number = Exprs.choose(column.present(), number, none);
      }
    }
    body.bind(column.value(), body.value(number));
  }

  static Java array(Java columns, Type type, int field) {
    return Java.call("$L.$Ls($L)", columns, type, Java.name(Integer.toString(field)));
  }

  /** The value, with no {@code Optional} around it. */
  static Java value(JavaTypes types, Java columns, Type type, int field, Java row) {
    if (isUnboxed(type)) {
      return Java.call("$L[$L]", array(columns, type, field), row);
    }
    return JavaTypes.unboxed(
        Java.call(
            "$L.<$T>get($L, $L)",
            columns,
            types.boxed(type.required()),
            Java.name(Integer.toString(field)),
            row),
        type);
  }
}

package dev.tenon.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Writes the classes that put the rows of a join's other side into flat arrays: a shape's fields,
 * or one primitive.
 */
final class LayoutWriter {
  private final Unit unit;
  private final Map<TypeName, ClassName> known = new HashMap<>();

  LayoutWriter(Unit unit) {
    this.unit = unit;
  }

  ClassName of(Type row) {
    return known.computeIfAbsent(
        unit.types.boxed(row),
        held -> {
          ClassName name =
              unit.name.nestedClass(
                  unit.classNames.type(((ClassName) held).simpleName() + "Layout"));
          unit.later(() -> unit.add(write(name, row)));
          return name;
        });
  }

  private TypeSpec write(ClassName name, Type row) {
    List<Type> types =
        row instanceof Shape shape
            ? unit.liveness.liveFields(shape).stream().map(Field::type).toList()
            : List.of(row);
    long numbers = types.stream().filter(Type::isPrimitive).count();
    return TypeSpec.classBuilder(name)
        .addModifiers(unit.hidden(Modifier.STATIC, Modifier.FINAL))
        .superclass(unit.types.generic(Spi.ROW_LAYOUT, List.of(row)))
        .addMethod(
            MethodSpec.constructorBuilder()
                .addStatement("super($L, $L)", numbers, types.size() - numbers)
                .build())
        .addMethod(writeMethod(row))
        .addMethod(readMethod(row, types))
        .build();
  }

  private MethodSpec writeMethod(Type type) {
    Body body = new Body(unit);
    Var row = new Var("row", type);
    MethodSpec.Builder method =
        Methods.overriding("write").addParameter(body.parameter(unit.types.boxed(type), row));
    Cells cells = new Cells(body, method);
    List<Expr> values =
        type instanceof Shape shape
            ? unit.liveness.liveFields(shape).stream()
                .<Expr>map(field -> new Expr.Get(field.type(), row, field.name()))
                .toList()
            : List.of(row);
    for (Expr value : values) {
      body.line(
          Java.call(
              "$L = $L", cells.next(value.type()), toNumber(value.type(), body.value(value))));
    }
    return body.print(method);
  }

  private MethodSpec readMethod(Type row, List<Type> types) {
    Body body = new Body(unit);
    MethodSpec.Builder method = Methods.overriding("read").returns(unit.types.boxed(row));
    Cells cells = new Cells(body, method);
    List<Java> values = new ArrayList<>();
    for (Type type : types) {
      values.add(body.declare(unit.types.of(type), "value", fromCell(type, cells.next(type))));
    }
    body.finishWith(
        row instanceof Shape shape
            ? unit.carriers.make(body, shape, "row", values)
            : values.get(0));
    return body.print(method);
  }

  private static Java toNumber(Type type, Java value) {
    if (type.isFloating()) {
      return Java.call("$T.doubleToRawLongBits($L)", Double.class, value);
    }
    return type == Scalar.BOOLEAN ? Java.call("$L ? 1 : 0", value) : value;
  }

  private Java fromCell(Type type, Java cell) {
    if (!type.isPrimitive()) {
      return Java.call("$T.cast($L)", Spi.ROW_LAYOUT, cell);
    } else if (type == Scalar.BOOLEAN) {
      return Java.call("$L != 0", cell);
    }
    Java wide = type.isFloating() ? Java.call("$T.longBitsToDouble($L)", Double.class, cell) : cell;
    return type == Scalar.LONG || type == Scalar.DOUBLE
        ? wide
        : Java.call("($T) $L", unit.types.of(type), wide);
  }

  /** A method's arrays, and the next free place in each. */
  private static final class Cells {
    private final List<String> names;
    private int numbers;
    private int objects;

    Cells(Body body, MethodSpec.Builder method) {
      names =
          Stream.of("numbers", "firstNumber", "objects", "firstObject")
              .map(body.names::local)
              .toList();
      method
          .addParameter(long[].class, names.get(0))
          .addParameter(int.class, names.get(1))
          .addParameter(Object[].class, names.get(2))
          .addParameter(int.class, names.get(3));
    }

    Java next(Type type) {
      int array = type.isPrimitive() ? 0 : 2;
      int offset = type.isPrimitive() ? numbers++ : objects++;
      return Java.call(
          "$L[$L$L]", names.get(array), names.get(array + 1), offset == 0 ? "" : " + " + offset);
    }
  }
}

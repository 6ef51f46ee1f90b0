package dev.tenon.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Words;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/**
 * The classes that hold a shape's live fields, where it has to be kept in a list or cross an
 * operator.
 */
final class Carriers {
  /** The JVM gives a constructor 255 slots, of which {@code this} takes one. */
  private static final int CONSTRUCTOR_SLOTS = 254;

  private static final int FIELDS_IN_A_NAME = 2;

  private final Unit unit;
  private final Map<List<Field>, Carrier> known = new HashMap<>();

  /** It is a record, unless it has too many fields for a constructor. */
  private record Carrier(ClassName name, Map<String, String> fields, boolean isRecord) {}

  Carriers(Unit unit) {
    this.unit = unit;
  }

  ClassName className(Shape shape) {
    return of(shape).name;
  }

  Java read(Java target, Shape shape, String field) {
    Carrier carrier = of(shape);
    return Java.call(
        carrier.isRecord ? "$L.$L()" : "$L.$L", target, requireNonNull(carrier.fields.get(field)));
  }

  Java make(Body body, Shape shape, String hint, List<Java> values) {
    Carrier carrier = of(shape);
    if (carrier.isRecord) {
      return Java.call("new $T($Z$L)", carrier.name, Java.list(values));
    }
    Java made = body.declare(carrier.name, hint, Java.call("new $T()", carrier.name));
    Iterator<Java> value = values.iterator();
    carrier
        .fields
        .values()
        .forEach(field -> body.line(Java.call("$L.$L = $L", made, field, value.next())));
    return made;
  }

  private Carrier of(Shape shape) {
    return known.computeIfAbsent(unit.liveness.liveFields(shape), this::plan);
  }

  private Carrier plan(List<Field> live) {
    NameScope names = unit.locals();
    Map<String, String> fields = new LinkedHashMap<>();
    live.forEach(field -> fields.put(field.name(), names.local(field.name())));
    int slots =
        live.stream()
            .mapToInt(field -> field.type() == Scalar.LONG || field.type() == Scalar.DOUBLE ? 2 : 1)
            .sum();
    String hint =
        live.isEmpty()
            ? "Empty"
            : fields.values().stream()
                .limit(FIELDS_IN_A_NAME)
                .map(Words::upperFirst)
                .collect(Collectors.joining());
    Carrier carrier =
        new Carrier(
            unit.name.nestedClass(unit.classNames.type(hint + "Row")),
            fields,
            slots <= CONSTRUCTOR_SLOTS);
    unit.later(() -> unit.add(write(carrier, live)));
    return carrier;
  }

  private TypeSpec write(Carrier carrier, List<Field> live) {
    MethodSpec.Builder components = MethodSpec.constructorBuilder();
    TypeSpec.Builder plain =
        TypeSpec.classBuilder(carrier.name).addModifiers(Modifier.STATIC, Modifier.FINAL);
    for (Field field : live) {
      components.addParameter(unit.types.of(field.type()), carrier.fields.get(field.name()));
      plain.addField(unit.types.of(field.type()), carrier.fields.get(field.name()));
    }
    return carrier.isRecord
        ? TypeSpec.recordBuilder(carrier.name).recordConstructor(components.build()).build()
        : plain.build();
  }
}

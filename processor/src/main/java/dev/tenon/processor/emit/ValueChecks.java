package dev.tenon.processor.emit;

import com.palantir.javapoet.TypeName;
import dev.tenon.processor.model.Component;
import dev.tenon.processor.model.Constraint;
import dev.tenon.processor.model.Constraints;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.SealedType;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Validation;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Var;
import dev.tenon.processor.typed.Variants;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes the statements that add what is wrong with some values to one variable of faults. */
final class ValueChecks {
  private static final Pattern GETTER = Pattern.compile("(?:is|has|get)(\\p{Lu}.*)");

  private final Body body;
  private final Java faults;
  private String doubtOfRequired = "";

  /** Where a value stands: the method of {@code Faults} that says so, and its argument. */
  private record Place(String how, Java where) {}

  ValueChecks(Body body) {
    this.body = body;
    this.faults = body.declare(Spi.FAULTS, "faults", Checks.NONE);
  }

  Java faults() {
    return faults;
  }

  void record(Java record, RecordType type) {
    doubtOfRequired = type.doubtOfRequired();
    for (Component component : type.components()) {
      String name = component.field().name();
      component(component, name, Java.call("$L.$L()", record, name));
    }
    List<List<Component>> groups = type.assertionsByGroup();
    for (int i = 0; i < groups.size(); i++) {
      List<Component> group = groups.get(i);
      if (i == 0) {
        // The user's method counts on the required values being there.
        group.forEach(
            each ->
                body.when(
                    Java.call("$T.lacksNothing($L)", Spi.FAULTS, faults),
                    () -> assertion(record, type, each)));
      } else if (!group.isEmpty()) {
        body.when(
            Java.of(Java.Binding.BINARY, "$L == null", faults),
            () -> group.forEach(each -> assertion(record, type, each)));
      }
    }
  }

  private void assertion(Java record, RecordType type, Component assertion) {
    String name = assertion.field().name();
    Matcher getter = GETTER.matcher(name);
    component(
        assertion,
        getter.matches() && !type.names().contains(name) ? Words.lowerFirst(getter.group(1)) : name,
        Java.call("$L.$L()", record, name));
  }

  private void component(Component component, String label, Java value) {
    Type type = component.field().type();
    value(
        value,
        component.field().name(),
        type,
        Validation.canBeMissing(component),
        component.constraints(),
        new Place("under", JavaText.literal(label)));
  }

  /** A class's property, with what to say if it is required and null. */
  void property(Component component, Java value, String doubt) {
    doubtOfRequired = doubt;
    component(component, component.field().name(), value);
  }

  /** A field that a reader has parsed, with no {@code Optional} around it. */
  void column(Component component, Java value) {
    Field field = component.field();
    value(
        value,
        field.name(),
        field.type().opened(),
        false,
        component.constraints(),
        new Place("under", JavaText.literal(field.name())));
  }

  void variants(Var value, SealedType sealed) {
    for (RecordType variant : sealed.variants()) {
      if (Validation.isNeeded(variant)) {
        body.when(
            body.value(Variants.is(value, variant)),
            () ->
                body.line(
                    Java.call(
                        "$L = $L",
                        faults,
                        body.unit.checks.call(variant, body.value(Variants.as(value, variant))))));
      }
    }
  }

  void elements(Java collection, Type element, Constraints constraints) {
    Java index = body.declare(TypeName.INT, "index", Java.name("0"));
    body.forEach(
        element.isOptional() ? element : element.optional(),
        "element",
        collection,
        each -> {
          value(
              each, "element", element, !element.isOptional(), constraints, new Place("at", index));
          body.line(Java.call("$L++", index));
        });
  }

  void entries(Java map, Type.MapType type, Constraints ofKeys, Constraints ofValues) {
    Type entry =
        new Type.Opaque(new JavaName("java.util", List.of("Map", "Entry")), type.parts(), Set.of());
    body.forEach(
        entry,
        "entry",
        Java.call("$L.entrySet()", map),
        each -> {
          Place place = new Place("at", Java.call("$L.getKey()", each));
          doubtOfRequired = "it is the key that is null";
          value(place.where, "key", type.key(), !type.key().isOptional(), ofKeys, place);
          doubtOfRequired = "";
          value(
              Java.call("$L.getValue()", each),
              "value",
              type.value(),
              !type.value().isOptional(),
              ofValues,
              place);
        });
  }

  private void value(
      Java java,
      String hint,
      Type type,
      boolean canBeMissing,
      Constraints constraints,
      Place place) {
    Type required = type.required();
    boolean looksInside = !constraints.isEmpty() || Validation.isNeeded(required);
    if (!canBeMissing && !looksInside) {
      return;
    }
    boolean nullable = canBeMissing || type.isOptional();
    Var variable = new Var(hint, nullable ? required.optional() : required);
    Java opened =
        type instanceof Type.Wrapped ? Java.call("$T.orNull($L)", Spi.VALUES, java) : java;
    if (!looksInside && isPlainField(place)) {
      body.line(
          Java.call("$1L = $2T.require($1L, $3L, $4L)", faults, Spi.FAULTS, place.where, opened));
      return;
    }
    Java held = looksInside ? body.hold(variable.type(), hint, opened) : opened;
    body.bind(variable, held);
    Runnable present = () -> present(Exprs.force(variable), held, constraints, place);
    List<Constraint> needingValue =
        constraints.own().stream().filter(Constraint::needsValue).toList();
    Java isNull = Java.call("$L == null", held);
    if (canBeMissing) {
      body.branch(isNull, () -> missing(place), present);
    } else if (nullable && !needingValue.isEmpty()) {
      body.branch(
          isNull, () -> needingValue.forEach(each -> broken(each, variable, place)), present);
    } else if (nullable) {
      body.when(Java.call("$L != null", held), present);
    } else {
      present.run();
    }
  }

  /** Whether the field's name is all that there is to say of a null there. */
  private boolean isPlainField(Place place) {
    return place.how.equals("under") && doubtOfRequired.isEmpty();
  }

  private void missing(Place place) {
    if (isPlainField(place)) {
      body.line(Java.call("$1L = $2T.missing($1L, $3L)", faults, Spi.FAULTS, place.where));
    } else {
      Object doubt = doubtOfRequired.isEmpty() ? "" : JavaText.literal(doubtOfRequired);
      add(place, Java.call("$T.missing($L)", Spi.FAULTS, doubt));
    }
  }

  private void present(Expr value, Java held, Constraints constraints, Place place) {
    for (Constraint constraint : constraints.own()) {
      Expr holds = RuleTests.holds(constraint.rule(), value);
      if (!holds.equals(Exprs.TRUE)) {
        body.when(body.value(Exprs.not(holds)), () -> broken(constraint, value, place));
      }
    }
    Java inner = body.unit.checks.inside(held, value.type(), constraints.parts());
    if (!inner.equals(Checks.NONE)) {
      add(place, inner);
    }
  }

  private void broken(Constraint constraint, Expr value, Place place) {
    Type type = value.type().required();
    boolean single =
        (type instanceof Scalar && type != Scalar.BYTES)
            || type instanceof Type.EnumType
            || type.isText();
    Expr message =
        Exprs.text(constraint.message().isEmpty() ? constraint.demand() : constraint.message());
    if (constraint.message().isEmpty() && constraint.rule() instanceof Constraint.Size) {
      message = Exprs.message(constraint.demand() + ", but has ", RuleTests.sizeOf(value));
    } else if (constraint.message().isEmpty()
        && single
        && type != Scalar.BOOLEAN
        && !constraint.needsValue()) {
      message = Exprs.message(constraint.demand() + ", but is ", value);
    }
    add(
        place,
        Java.call(
            "$T.broken($L,$W$L,$W$L)",
            Spi.FAULTS,
            JavaText.literal(constraint.code()),
            single ? body.value(value) : Checks.NONE,
            body.value(message)));
  }

  private void add(Place place, Java inner) {
    body.line(
        Java.call(
            "$L = $T.$L($L,$W$L,$W$L)", faults, Spi.FAULTS, place.how, faults, place.where, inner));
  }
}

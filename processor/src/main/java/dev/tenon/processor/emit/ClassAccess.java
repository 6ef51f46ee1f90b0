package dev.tenon.processor.emit;

import com.palantir.javapoet.MethodSpec;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.ClassType.Property;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Validation;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads and builds a class that is no record. It is not validated as a whole, so each property is
 * checked as it is read, and before it is set.
 */
record ClassAccess(Unit unit, ClassType type) {
  private record Getter(ClassType type, String name) {}

  Java get(Java target, String name) {
    Property property =
        type.getters().stream()
            .filter(each -> each.field().name().equals(name))
            .findFirst()
            .orElseThrow();
    if (!Validation.canBeMissing(property.component())
        && !Validation.isConstrained(property.component())
        && !Validation.isNeeded(property.field().type().required())) {
      return read(target, property).failing();
    }
    String hint = name + "Of" + Words.upperFirst(type.declared().name().simple());
    String method =
        unit.method(new Getter(type, name), hint, spec -> checkedGetter(spec, property));
    return Java.call("$L($L)", method, target).failing();
  }

  private static Java read(Java target, Property property) {
    return Java.call(property.isField() ? "$L.$L" : "$L.$L()", target, property.member());
  }

  private MethodSpec checkedGetter(MethodSpec.Builder method, Property property) {
    Body body = new Body(unit);
    Var object = new Var(type.declared().name().simple(), type);
    Type held = property.field().type();
    method.returns(unit.types.of(held)).addParameter(body.parameter(unit.types.of(type), object));
    Java value =
        body.declare(
            property.component().boxed() ? unit.types.boxed(held) : unit.types.of(held),
            property.field().name(),
            read(body.valueOf(object), property));
    ValueChecks checks = new ValueChecks(body);
    checks.property(property.component(), value, type.doubtOfRequired());
    Checks.raise(body, checks.faults());
    body.finishWith(value);
    return body.print(method);
  }

  /** Writes the statements that build one from a value for each property of its recipe. */
  Java make(Body body, List<Java> values) {
    List<Property> properties = type.recipe().properties();
    if (properties.stream().map(Property::component).anyMatch(Validation::isConstrained)) {
      ValueChecks checks = new ValueChecks(body);
      for (int i = 0; i < properties.size(); i++) {
        if (Validation.isConstrained(properties.get(i).component())) {
          checks.property(properties.get(i).component(), values.get(i), "");
        }
      }
      Checks.raise(body, checks.faults());
    }
    List<Java> arguments = new ArrayList<>();
    for (int i = 0; i < properties.size() && properties.get(i).member().isEmpty(); i++) {
      arguments.add(values.get(i));
    }
    Java object =
        body.declare(
            unit.types.of(type),
            type.declared().name().simple(),
            Java.call("new $T($Z$L)", unit.types.of(type), Java.list(arguments)).failing());
    for (int i = arguments.size(); i < properties.size(); i++) {
      Property property = properties.get(i);
      String format = property.isField() ? "$L.$L = $L" : "$L.$L($L)";
      body.line(Java.call(format, object, property.member(), values.get(i)).failing());
    }
    return object;
  }
}

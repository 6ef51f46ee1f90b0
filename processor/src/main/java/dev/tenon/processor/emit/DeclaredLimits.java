package dev.tenon.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.tenon.processor.model.Constraint;
import dev.tenon.processor.model.Constraint.Plain;
import dev.tenon.processor.model.Constraints;
import dev.tenon.processor.model.RecordType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Writes the method by which a schema tells formats of its constraints. */
final class DeclaredLimits {
  private static final ClassName LIMIT = ClassName.get(Spi.PACKAGE, "Limit");

  private DeclaredLimits() {}

  static MethodSpec write(Unit unit, RecordType record) {
    Body body = new Body(unit);
    TypeName list = ParameterizedTypeName.get(ClassName.get(List.class), LIMIT);
    Java limits = body.declare(list, "limits", Java.call("new $T<>()", ArrayList.class));
    record.components().forEach(each -> add(body, limits, each.field().name(), each.constraints()));
    body.finishWith(limits);
    return body.print(Methods.overriding("limits").returns(list));
  }

  private static void add(Body body, Java limits, String path, Constraints constraints) {
    for (Constraint constraint : constraints.own()) {
      BiConsumer<String, Object> limit =
          (kind, value) ->
              body.line(
                  Java.call(
                      "$L.add(new $T($L, $T.$L, $L))",
                      limits,
                      LIMIT,
                      JavaText.literal(path),
                      LIMIT.nestedClass("Kind"),
                      kind,
                      JavaText.literal(value.toString())));
      if (constraint.needsValue()) {
        limit.accept("PRESENT", "");
      }
      describe(constraint, limit);
    }
    for (int i = 0; i < constraints.parts().size(); i++) {
      add(body, limits, path + "/" + i, constraints.parts().get(i));
    }
  }

  private static void describe(Constraint constraint, BiConsumer<String, Object> limit) {
    Constraint.Rule rule = constraint.rule();
    if (rule instanceof Constraint.Bound bound) {
      String inclusive = bound.upper() ? "AT_MOST" : "AT_LEAST";
      limit.accept(
          bound.inclusive() ? inclusive : bound.upper() ? "BELOW" : "ABOVE", bound.limit());
    } else if (rule instanceof Constraint.Size size) {
      limit.accept("MIN_SIZE", size.min());
      limit.accept("MAX_SIZE", size.max());
    } else if (rule instanceof Constraint.Digits digits) {
      limit.accept("INTEGER_DIGITS", digits.integer());
      limit.accept("FRACTION_DIGITS", digits.fraction());
    } else if (rule instanceof Constraint.Matches matches && matches.flags() == 0) {
      limit.accept("PATTERN", matches.regex());
    } else if (rule instanceof Constraint.Is is) {
      limit.accept("IS", is.value());
    } else if (rule == Plain.NOT_EMPTY) {
      limit.accept("MIN_SIZE", 1);
    } else if (rule instanceof Plain plain) {
      if (plain != Plain.PRESENT) {
        limit.accept(plain.name(), "");
      }
    } else {
      limit.accept("OTHER", constraint.demand());
    }
  }
}

package dev.tenon.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tenon.processor.model.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes the check of a pipeline's source rows as a class with a loop of its own. In a loop that
 * all types share, the call for each row keeps the waits for memory from overlapping.
 */
final class Validities {
  private final Unit unit;
  private final Map<Type, ClassName> known = new HashMap<>();

  Validities(Unit unit) {
    this.unit = unit;
  }

  Java of(Type row) {
    return Java.call("$T.INSTANCE", known.computeIfAbsent(row, this::introduce));
  }

  private ClassName introduce(Type row) {
    ClassName name = unit.name.nestedClass(unit.classNames.type(Checks.nameOf(row) + "Validity"));
    unit.later(() -> unit.add(write(name, row)));
    return name;
  }

  private TypeSpec write(ClassName name, Type row) {
    NameScope locals = unit.locals();
    String value = locals.local("row");
    String batch = locals.local("batch");
    String index = locals.local("i");
    return TypeSpec.enumBuilder(name)
        .addModifiers(unit.hidden())
        .addSuperinterface(unit.types.generic(Spi.PLAN.nestedClass("Validity"), List.of(row)))
        .addEnumConstant("INSTANCE")
        .addMethod(
            Methods.overriding("check")
                .returns(Spi.FAULTS)
                .addParameter(unit.types.of(row), value)
                .addStatement("return $L", unit.checks.call(row, Java.name(value)).code())
                .build())
        .addMethod(
            Methods.overriding("passesAll")
                .returns(TypeName.BOOLEAN)
                .addParameter(unit.types.generic(Spi.BATCH, List.of(row)), batch)
                .beginControlFlow("for (int $1L = 0; $1L < $2L.size(); $1L++)", index, batch)
                .beginControlFlow("if (check($L.row($L)) != null)", batch, index)
                .addStatement("return false")
                .endControlFlow()
                .endControlFlow()
                .addStatement("return true")
                .build())
        .build();
  }
}

package dev.tenon.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tenon.processor.model.Type;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * The method references that a class hands to a plan. They are serializable, so javac writes a case
 * for each into one method of the class that holds them, and a few hundred fill it. Later ones
 * therefore go to nested classes.
 */
final class PlanFunctions {
  private static final int MOST_IN_A_CLASS = 200;

  private final Unit unit;
  private final Map<String, Java> constants = new HashMap<>();
  private final Map<ClassName, TypeSpec.Builder> holders = new LinkedHashMap<>();
  private @Nullable ClassName holder;
  private int inPlace;

  PlanFunctions(Unit unit) {
    this.unit = unit;
  }

  /**
   * The reference itself, or a constant that holds it.
   *
   * @param kind the name of an interface in {@code Plan}
   */
  Java of(String kind, Type argument, Java reference) {
    if (inPlace < MOST_IN_A_CLASS) {
      inPlace++;
      return reference;
    }
    TypeName type = unit.types.generic(Spi.PLAN.nestedClass(kind), List.of(argument));
    return constants.computeIfAbsent(
        type + " " + reference.code(), unused -> constant(type, reference));
  }

  private Java constant(TypeName type, Java reference) {
    int place = constants.size() % MOST_IN_A_CLASS;
    if (holder == null || place == 0) {
      holder = unit.name.nestedClass(unit.classNames.type("Functions"));
    }
    String field = "F" + place;
    holders
        .computeIfAbsent(
            holder,
            name ->
                TypeSpec.classBuilder(name)
                    .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL))
        .addField(
            FieldSpec.builder(type, field, Modifier.STATIC, Modifier.FINAL)
                .initializer(reference.code())
                .build());
    return Java.call("$T.$L", holder, field);
  }

  List<TypeSpec> holders() {
    return holders.values().stream().map(TypeSpec.Builder::build).toList();
  }
}

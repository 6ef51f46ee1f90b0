package dev.tenon.processor.plan;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Finding;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.Location;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Type;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells of the JPA columns that a descriptor reads as required, though they may hold null. */
final class NullableColumns {
  private NullableColumns() {}

  static List<Finding> of(Descriptor descriptor, Liveness liveness) {
    Map<Type, Set<String>> columns = new LinkedHashMap<>();
    for (Map.Entry<ClassType, Set<String>> read : liveness.requiredProperties().entrySet()) {
      read.getKey().getters().stream()
          .filter(
              getter ->
                  getter.is(Property.Trait.NULLABLE_COLUMN)
                      && read.getValue().contains(getter.name()))
          .forEach(
              getter ->
                  columns
                      .computeIfAbsent(read.getKey(), unused -> new LinkedHashSet<>())
                      .add("`" + getter.name() + "`"));
    }
    return columns.entrySet().stream()
        .map(
            each ->
                Diagnostic.of(
                    Code.NULLABLE_COLUMN,
                    null,
                    "JPA lets "
                        + String.join(", ", each.getValue())
                        + " of "
                        + each.getKey()
                        + " be null, and a stored null there is a bad row",
                    "mark what may be null @Nullable, and the rest @NotNull or `nullable = false`",
                    "or let every null pass, with @Transforms(nulls = Nulls.PASS)"))
        .map(note -> new Finding(new Location(descriptor.name().toString(), -1), note))
        .toList();
  }
}

package dev.tenon.processor.read;

import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Property.Trait;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Validation;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Stream;

/** What JPA's annotations say of a property. They are known by their simple names. */
final class Jpa {
  private Jpa() {}

  static Set<Trait> traitsOf(Annotations annotations) {
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    if (annotations.hasAnyNamed("Id", "EmbeddedId") || annotations.has("Key")) {
      traits.add(Trait.KEY);
    }
    if (annotations.hasAnyNamed("GeneratedValue", "Version")) {
      traits.add(Trait.GENERATED);
    }
    return traits;
  }

  /** Whether a property that counts as required is a column in which nothing forbids null. */
  static boolean isNullableColumn(Properties owner, Property getter, Annotations annotations) {
    Type type = getter.type();
    return Annotations.of(owner.element).hasAnyNamed("Entity", "Embeddable", "MappedSuperclass")
        && owner.members.fieldOf(getter.name()) != null
        && Validation.canBeMissing(getter.component())
        && !Sequences.is(type)
        && !(type instanceof Type.MapType)
        && !annotations.hasAnyNamed(
            "Id",
            "EmbeddedId",
            "MapsId",
            "Version",
            "Transient",
            "NotNull",
            "NonNull",
            "Nonnull",
            "NotBlank",
            "NotEmpty")
        && annotations.mirrors().stream()
            .flatMap(
                mirror ->
                    Stream.of("nullable", "optional")
                        .map(member -> Annotations.values(mirror, member)))
            .noneMatch(values -> values.contains(false));
  }
}

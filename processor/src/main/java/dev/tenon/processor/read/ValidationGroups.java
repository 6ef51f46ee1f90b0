package dev.tenon.processor.read;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** Which of a record's constraints a plain validation checks, and in what order. */
final class ValidationGroups {
  private static final String SEQUENCE = "GroupSequence";

  private ValidationGroups() {}

  static boolean isInDefault(AnnotationMirror constraint) {
    List<Object> groups = Annotations.values(constraint, "groups");
    return groups.isEmpty() || groups.stream().anyMatch(ValidationGroups::isDefault);
  }

  private static boolean isDefault(Object group) {
    return group.toString().endsWith(".groups.Default");
  }

  /**
   * For each group in turn, the constraints that no earlier one has. Without a sequence there is
   * one.
   */
  static List<Predicate<AnnotationMirror>> of(TypeElement record, Types types) {
    Set<TypeMirror> sequence = new LinkedHashSet<>();
    expand(record, new HashSet<>(), sequence);
    List<Predicate<AnnotationMirror>> turns = new ArrayList<>();
    Predicate<AnnotationMirror> earlier = unused -> false;
    for (TypeMirror group : sequence) {
      // In its own sequence, a class stands for the default group.
      boolean isOwn = record.equals(types.asElement(group)) || isDefault(group);
      Predicate<AnnotationMirror> member =
          constraint ->
              (isOwn && isInDefault(constraint))
                  || Annotations.values(constraint, "groups").stream()
                      .anyMatch(
                          each ->
                              each instanceof TypeMirror named && types.isSubtype(group, named));
      turns.add(member.and(earlier.negate()));
      earlier = earlier.or(member);
    }
    // Also after a sequence that forgets the class itself.
    turns.add(earlier.negate().and(ValidationGroups::isInDefault));
    return turns;
  }

  private static void expand(Element owner, Set<Element> seen, Set<TypeMirror> sequence) {
    seen.add(owner);
    for (Object value : Annotations.of(owner).valuesOfNamed(SEQUENCE, "value")) {
      if (value instanceof DeclaredType group) {
        if (!seen.contains(group.asElement())
            && Annotations.of(group.asElement()).hasNamed(SEQUENCE)) {
          expand(group.asElement(), seen, sequence);
        } else {
          sequence.add(group);
        }
      }
    }
  }

  /** Warns where groups are chosen in a way that generated code does not follow. */
  static void warnOfUnfollowed(TypeElement type, TypeReader reader) {
    Annotations annotations = Annotations.of(type);
    boolean ofClass = type.getKind() == ElementKind.CLASS;
    Stream.of(SEQUENCE + "Provider", SEQUENCE)
        .filter(
            name ->
                reader.options().validates()
                    && annotations.hasNamed(name)
                    && (ofClass || !name.equals(SEQUENCE)))
        .forEach(
            name ->
                reader.warnUnchecked(
                    type,
                    reader.user(),
                    "Tenon does not follow @"
                        + name
                        + " on "
                        + type.getSimpleName()
                        + ", and checks only the default group",
                    "check the other groups with a validator, or put @GroupSequence on a record"));
  }
}

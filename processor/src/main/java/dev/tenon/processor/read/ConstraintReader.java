package dev.tenon.processor.read;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.model.Constraint;
import dev.tenon.processor.model.Constraints;
import dev.tenon.processor.model.Location;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Reads the Jakarta Validation constraints of one component or method, and reports those that
 * cannot work.
 */
final class ConstraintReader {
  private static final String BUILT_IN = "jakarta.validation.constraints.";
  private static final Pattern PLACEHOLDER = Pattern.compile("\\\\([{}$\\\\])|\\{([\\w.]+)}");

  private final TypeReader types;
  private final String subject;
  private final Location location;

  private final Predicate<AnnotationMirror> checked;
  private final @Nullable Element inheritor;

  /** For those of the default group. */
  ConstraintReader(TypeReader types, String subject, Location location) {
    this(types, subject, location, ValidationGroups::isInDefault, null);
  }

  /**
   * For those of some groups.
   *
   * @param inheritor the record, if the constraints are an interface's or another group's. One that
   *     cannot work is then only a warning, as it was once passed over.
   */
  ConstraintReader(
      TypeReader types,
      String subject,
      Location location,
      Predicate<AnnotationMirror> checked,
      @Nullable Element inheritor) {
    this.checked = checked;
    this.inheritor = inheritor;
    this.types = types;
    this.subject = subject;
    this.location = location;
  }

  /** Those among the annotations, and those on the type's arguments. */
  Constraints read(Annotations annotations, TypeMirror mirror, Type type) {
    if (!types.options().validates()) {
      return Constraints.NONE;
    }
    // A compiler copies a component's annotation to its field, its accessor and its type.
    Set<Constraint> own = new LinkedHashSet<>();
    constraintsAmong(annotations.mirrors())
        .filter(checked)
        .forEach(each -> own.addAll(constraints(each, type)));
    List<? extends TypeMirror> arguments =
        mirror instanceof DeclaredType declared ? declared.getTypeArguments() : List.of();
    if (type instanceof Type.Wrapped && arguments.size() == 1) {
      Constraints inner = read(Annotations.of(arguments.get(0)), arguments.get(0), type.optional());
      own.addAll(inner.own());
      return new Constraints(List.copyOf(own), inner.parts());
    }
    List<Constraints> parts = new ArrayList<>();
    Type held = type.required();
    for (int i = 0;
        i < arguments.size() && (held.isCollection() || held instanceof Type.MapType);
        i++) {
      parts.add(read(Annotations.of(arguments.get(i)), arguments.get(i), held.parts().get(i)));
    }
    return new Constraints(
        List.copyOf(own), parts.stream().allMatch(Constraints::isEmpty) ? List.of() : parts);
  }

  /** Warns of the constraints on a record itself, as no built-in one applies there. */
  void warnOfAll(Annotations annotations) {
    constraintsAmong(annotations.mirrors()).filter(checked).forEach(this::warn);
  }

  /** The constraints, with repeated ones taken out of their container. */
  static Stream<AnnotationMirror> constraintsAmong(List<?> values) {
    return values.stream()
        .filter(AnnotationMirror.class::isInstance)
        .map(AnnotationMirror.class::cast)
        .flatMap(
            each ->
                isConstraint(each)
                    ? Stream.of(each)
                    : constraintsAmong(Annotations.values(each, "value")));
  }

  private static boolean isConstraint(AnnotationMirror mirror) {
    return Annotations.of(Annotations.type(mirror)).mirrors().stream()
        .anyMatch(meta -> nameOf(meta).endsWith(".validation.Constraint"));
  }

  private static String nameOf(AnnotationMirror mirror) {
    return Annotations.type(mirror).getQualifiedName().toString();
  }

  private List<Constraint> constraints(AnnotationMirror mirror, Type type) {
    String name = Annotations.type(mirror).getSimpleName().toString();
    try {
      List<Constraint.Rule> rules =
          nameOf(mirror).equals(BUILT_IN + name) || name.equals("NotNull")
              ? ConstraintRules.of(name, mirror)
              : List.of();
      if (rules.isEmpty()) {
        warn(mirror);
      }
      rules.forEach(rule -> ConstraintRules.requireFit(rule, type.required()));
      String code = Words.snake(name).replace('_', '-');
      return rules.stream()
          // A required value is checked for null in any case.
          .filter(rule -> rule != Constraint.Plain.PRESENT || type.isOptional())
          .map(rule -> new Constraint(code, rule, message(mirror)))
          .toList();
    } catch (IllegalArgumentException e) {
      refuse("@" + name + " on `" + subject + "` " + e.getMessage());
      return List.of();
    }
  }

  /** Reports a constraint that cannot work. */
  void refuse(String why, String... mend) {
    if (inheritor == null) {
      types.report(location, Code.BAD_CONSTRAINT, why, mend);
    } else {
      types.warnUnchecked(inheritor, location, "a constraint is not checked: " + why, mend);
    }
  }

  private void warn(AnnotationMirror mirror) {
    types.warnUnchecked(
        inheritor,
        location,
        "Tenon does not check @" + nameOf(mirror) + " on `" + subject + "`",
        "use the constraints of jakarta.validation.constraints, or a boolean method with @AssertTrue");
  }

  /**
   * The user's message with its attributes filled in. One that only names a bundle's key is none.
   */
  private static String message(AnnotationMirror mirror) {
    Map<String, String> attributes = new HashMap<>();
    for (ExecutableElement member :
        ElementFilter.methodsIn(Annotations.type(mirror).getEnclosedElements())) {
      String name = member.getSimpleName().toString();
      String fallback =
          member.getDefaultValue() == null ? "" : member.getDefaultValue().getValue().toString();
      attributes.put(name, ConstraintRules.text(mirror, name, fallback));
    }
    Matcher placeholder = PLACEHOLDER.matcher(ConstraintRules.text(mirror, "message", ""));
    if (placeholder.matches()
        && placeholder.group(2) != null
        && !attributes.containsKey(placeholder.group(2))) {
      return "";
    }
    return placeholder.replaceAll(
        found ->
            Matcher.quoteReplacement(
                found.group(1) != null
                    ? found.group(1)
                    : attributes.getOrDefault(found.group(2), found.group())));
  }
}

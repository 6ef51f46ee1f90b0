package dev.tenon.processor.read;

import dev.tenon.processor.diagnostic.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** The annotations of one declaration, from all the places where a compiler may have put them. */
record Annotations(List<AnnotationMirror> mirrors) {
  static final String PREFIX = "dev.tenon.annotations.";

  static Annotations of(@Nullable AnnotatedConstruct... places) {
    List<AnnotationMirror> mirrors = new ArrayList<>();
    for (AnnotatedConstruct place : places) {
      if (place != null) {
        mirrors.addAll(place.getAnnotationMirrors());
      }
    }
    return new Annotations(mirrors);
  }

  /** Whether any library's annotation of this simple name is there. */
  boolean hasNamed(String simpleName) {
    return mirrors.stream()
        .anyMatch(mirror -> type(mirror).getSimpleName().contentEquals(simpleName));
  }

  /** Whether one says so: any {@code @Nullable}, or JPA's for a value that comes later or never. */
  boolean allowNull() {
    return hasNamed("Nullable")
        || hasNamed("GeneratedValue")
        || mirrors.stream().anyMatch(mirror -> values(mirror, "nullable").contains(true));
  }

  /** A member's values in any library's annotation of this simple name. */
  List<Object> valuesOfNamed(String simpleName, String member) {
    return mirrors.stream()
        .filter(mirror -> type(mirror).getSimpleName().contentEquals(simpleName))
        .flatMap(mirror -> values(mirror, member).stream())
        .toList();
  }

  boolean suppress(Code warning) {
    List<Object> names = valuesOfNamed("SuppressWarnings", "value");
    return Stream.of("all", "tenon", "tenon:" + warning, warning.toString())
        .anyMatch(names::contains);
  }

  boolean hasQualified(String name) {
    return mirrors.stream().anyMatch(mirror -> type(mirror).getQualifiedName().contentEquals(name));
  }

  boolean hasAnyNamed(String... simpleNames) {
    return Stream.of(simpleNames).anyMatch(this::hasNamed);
  }

  /** One of Tenon's own annotations. */
  @Nullable AnnotationMirror find(String simpleName) {
    return mirrors.stream()
        .filter(mirror -> type(mirror).getQualifiedName().contentEquals(PREFIX + simpleName))
        .findFirst()
        .orElse(null);
  }

  boolean has(String simpleName) {
    return find(simpleName) != null;
  }

  /** A member's value as text; empty if the annotation or the member is not given. */
  String text(String annotation, String member) {
    return values(annotation, member).stream().map(Object::toString).findFirst().orElse("");
  }

  List<String> texts(String annotation, String member) {
    return values(annotation, member).stream().map(Object::toString).toList();
  }

  /** A member's value, or the elements of an array member. */
  List<Object> values(String annotation, String member) {
    AnnotationMirror mirror = find(annotation);
    return mirror == null ? List.of() : values(mirror, member);
  }

  static List<Object> values(AnnotationMirror mirror, String member) {
    return mirror.getElementValues().entrySet().stream()
        .filter(entry -> entry.getKey().getSimpleName().contentEquals(member))
        .map(entry -> entry.getValue().getValue())
        .flatMap(
            value ->
                value instanceof List<?> list
                    ? list.stream().map(each -> ((AnnotationValue) each).getValue())
                    : Stream.of(value))
        .toList();
  }

  static TypeElement type(AnnotationMirror mirror) {
    return (TypeElement) mirror.getAnnotationType().asElement();
  }
}

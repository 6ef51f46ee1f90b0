package dev.tenon.processor.read;

import dev.tenon.processor.model.JavaName;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** The name of the class that Immutables generates for a type, by the style in force there. */
record Immutables(TypeElement type) {
  private static final String VALUE = "org.immutables.value.Value.";

  static boolean isValue(Element element) {
    return Annotations.of(element).hasQualified(VALUE + "Immutable");
  }

  /** The implementation, or its builder if the implementation is private to that. */
  JavaName generated() {
    String own = type.getSimpleName().toString();
    String plain =
        style("typeAbstract", "Abstract*")
            .flatMap(pattern -> matched(pattern, own).stream())
            .findFirst()
            .orElse(own);
    List<String> names = new ArrayList<>();
    Element outer = type.getEnclosingElement();
    boolean isNested = outer != null && Annotations.of(outer).hasQualified(VALUE + "Enclosing");
    if (outer != null && isNested) {
      names.add(named("typeImmutableEnclosing", "Immutable*", Members.name(outer)));
    }
    if (style("visibility", "").anyMatch("PRIVATE"::equals)) {
      String builder = named("typeBuilder", "Builder", plain);
      names.add(builder.contains(plain) ? builder : plain + builder);
    } else {
      names.add(
          isNested
              ? named("typeImmutableNested", "*", plain)
              : named("typeImmutable", "Immutable*", plain));
    }

    return new JavaName(named("packageGenerated", "*", Names.of(type).packageName()), names);
  }

  /** What the star stands for. */
  private static Optional<String> matched(String pattern, String name) {
    String[] ends = pattern.split("\\*", -1);
    return ends.length == 2
            && name.length() >= pattern.length()
            && name.startsWith(ends[0])
            && name.endsWith(ends[1])
            && Character.isUpperCase(name.charAt(ends[0].length()))
        ? Optional.of(name.substring(ends[0].length(), name.length() - ends[1].length()))
        : Optional.empty();
  }

  private String named(String member, String standard, String name) {
    return style(member, standard).findFirst().orElse(standard).replace("*", name);
  }

  private Stream<String> style(String member, String standard) {
    List<Object> given = style().map(each -> Annotations.values(each, member)).orElse(List.of());
    return given.isEmpty() ? Stream.of(standard) : given.stream().map(Object::toString);
  }

  /** The nearest one, which may be on an annotation of the user's. */
  private Optional<AnnotationMirror> style() {
    return Stream.<Element>iterate(type, each -> each != null, Element::getEnclosingElement)
        .flatMap(place -> Annotations.of(place).mirrors().stream())
        .flatMap(
            each ->
                Stream.concat(
                    Stream.of(each), Annotations.of(Annotations.type(each)).mirrors().stream()))
        .filter(each -> Annotations.type(each).getQualifiedName().contentEquals(VALUE + "Style"))
        .findFirst();
  }
}

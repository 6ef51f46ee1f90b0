package dev.tenon.processor.read;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Finding;
import dev.tenon.processor.model.Location;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Finds annotations that would silently do nothing where they stand. */
public final class Placement {
  private Placement() {}

  /** A class cannot be a descriptor, and no descriptor inherits from one. */
  public static Optional<Finding> check(String annotation, Element element) {
    if (annotation.equals("LineFormats") && !Annotations.of(element).has("Schema")) {
      return Optional.of(
          new Finding(
              Names.locate(element),
              Diagnostic.of(
                  Code.BAD_ANNOTATION,
                  null,
                  "@LineFormats does nothing without @Schema",
                  "add @Schema to " + element.getSimpleName())));
    }
    if (annotation.equals("Transforms") && element instanceof PackageElement named) {
      return ofPackage(named);
    }
    Element owner = element.getEnclosingElement();
    if (!(annotation.equals("Steps") || annotation.equals("DeriveResult"))
        || !(owner instanceof TypeElement type)) {
      return Optional.empty();
    }
    if (type.getKind() == ElementKind.INTERFACE || Annotations.of(type).has("Transforms")) {
      return Optional.empty();
    }
    return Optional.of(
        new Finding(
            Names.locate(element),
            Diagnostic.of(
                Code.BAD_ANNOTATION,
                null,
                "@" + annotation + " does nothing in " + type.getSimpleName(),
                "it belongs on an abstract method of an interface with @Transforms")));
  }

  private static Optional<Finding> ofPackage(PackageElement named) {
    return Stream.of("uses", "needs")
        .filter(member -> !Annotations.of(named).values("Transforms", member).isEmpty())
        .findFirst()
        .map(
            member ->
                new Finding(
                    new Location(named.getQualifiedName().toString(), -1),
                    Diagnostic.of(
                        Code.BAD_ANNOTATION,
                        null,
                        "`" + member + "` does nothing on the package " + named.getQualifiedName(),
                        "a package sets nulls, validate and strict; put the rest on each descriptor")));
  }

  /** The element's {@code @Steps}, on which its messages are printed. */
  public static @Nullable AnnotationMirror stepsOf(Element element) {
    return Annotations.of(element).find("Steps");
  }
}

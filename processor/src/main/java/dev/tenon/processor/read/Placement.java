package dev.tenon.processor.read;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Finding;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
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

  /** The element's {@code @Steps}, on which its messages are printed. */
  public static @Nullable AnnotationMirror stepsOf(Element element) {
    return Annotations.of(element).find("Steps");
  }
}

package dev.tenon.processor.read;

import dev.tenon.processor.diagnostic.Span;
import java.io.IOException;
import java.util.Collection;
import java.util.regex.Pattern;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** Looks into the text of the user's files, where the compiler allows that. */
public final class Sources {
  private Sources() {}

  /** Where a span of a method's steps starts, as {@code path:line:column}, or null if unknown. */
  public static @Nullable String placeOf(
      ProcessingEnvironment environment, Element method, Span span) {
    AnnotationMirror annotation = Placement.stepsOf(method);
    try {
      return annotation == null
          ? null
          : new SourceTrees(environment)
              .placeOf(
                  method, annotation, Annotations.of(method).text("Steps", "value"), span.start());
    } catch (IOException | RuntimeException | LinkageError noTrees) {
      return null;
    }
  }

  /** Whether the file of one of these types is known to call the constructor of a class. */
  static boolean construct(
      ProcessingEnvironment environment, Collection<? extends Element> types, String simpleName) {
    Pattern call =
        Pattern.compile("\\bnew\\s+([\\w.]+\\.)?" + Pattern.quote(simpleName) + "\\s*\\(");
    try {
      SourceTrees trees = new SourceTrees(environment);
      for (Element type : types) {
        if (trees.mentions(type, call)) {
          return true;
        }
      }
      return false;
    } catch (IOException | RuntimeException | LinkageError noTrees) {
      return false;
    }
  }
}

package dev.tenon.processor.read;

import java.util.Collection;
import javax.lang.model.element.Element;

/** Lombok adds getters and constructors to classes in one round, and they show in the next. */
public final class Lombok {
  private Lombok() {}

  /** Whether any of these declarations, or anything in them, has one of its annotations. */
  public static boolean isUsedIn(Collection<? extends Element> elements) {
    return elements.stream()
        .anyMatch(
            element ->
                element.getAnnotationMirrors().stream()
                        .anyMatch(
                            each ->
                                Annotations.type(each)
                                    .getQualifiedName()
                                    .toString()
                                    .startsWith("lombok."))
                    || ((element.getKind().isClass() || element.getKind().isInterface())
                        && isUsedIn(element.getEnclosedElements())));
  }
}

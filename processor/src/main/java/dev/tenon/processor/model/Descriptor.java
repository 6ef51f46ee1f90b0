package dev.tenon.processor.model;

import java.util.List;
import java.util.Set;

/**
 * An interface annotated with {@code @Transforms}.
 *
 * @param methods its abstract methods, to be implemented
 * @param functions its static and default methods, and the static methods of the classes it uses
 * @param takenNames simple names that mean something else inside the generated class
 */
public record Descriptor(
    JavaName name,
    boolean strict,
    List<Method> methods,
    List<Method> functions,
    Set<String> takenNames) {

  public JavaName implementation() {
    return name.companion("Impl");
  }
}

package dev.tenon.processor.read;

import dev.tenon.processor.model.JavaName;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/**
 * What a compilation has met so far.
 *
 * @param broken types that stand in for records that could not be derived
 * @param sources the top-level types that it compiles, and does not take from class files
 * @param hidingJavaLang for each package that this round has asked about, the names of its classes
 *     that {@code java.lang} has too
 */
public record Surroundings(
    Set<String> broken, Set<String> sources, Map<PackageElement, List<String>> hidingJavaLang) {
  private static final int FIRST_JDK_TO_SHOW_TYPE_ANNOTATIONS = 22;

  /** Each descriptor of a package asks this, and javac is slow to answer. */
  List<String> hidingJavaLang(PackageElement owner, Elements elements) {
    return hidingJavaLang.computeIfAbsent(
        owner,
        unused ->
            ElementFilter.typesIn(owner.getEnclosedElements()).stream()
                .map(type -> type.getSimpleName().toString())
                .filter(name -> find("java.lang." + name, elements) != null)
                .toList());
  }

  /** Unless it is told the module, javac searches every one. */
  private static @Nullable TypeElement find(String name, Elements elements) {
    ModuleElement base = elements.getModuleElement("java.base");
    return base == null ? elements.getTypeElement(name) : elements.getTypeElement(base, name);
  }

  /**
   * Whether the compiler may be hiding a type-use annotation on this type's members. Only messages
   * depend on it.
   */
  boolean mayHideAnnotations(JavaName type) {
    return Runtime.version().feature() < FIRST_JDK_TO_SHOW_TYPE_ANNOTATIONS
        && !sources.contains(
            new JavaName(type.packageName(), type.simpleNames().subList(0, 1)).toString());
  }
}

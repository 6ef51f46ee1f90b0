package dev.tenon.processor.read;

import dev.tenon.processor.model.JavaName;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/**
 * What a compilation has met so far.
 *
 * @param broken types that stand in for records that could not be derived
 * @param sources the top-level types that it compiles, and does not take from class files
 * @param inJavaLang for each simple name that was looked up, whether {@code java.lang} has it
 */
public record Surroundings(
    Set<String> broken, Set<String> sources, Map<String, Boolean> inJavaLang) {
  private static final int FIRST_JDK_TO_SHOW_TYPE_ANNOTATIONS = 22;

  /** Each descriptor asks about every class of its package, and javac is slow to answer. */
  boolean isInJavaLang(String simpleName, Elements elements) {
    return inJavaLang.computeIfAbsent(
        simpleName, name -> find("java.lang." + name, elements) != null);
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

package dev.tenon.processor.read;

import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * The compiler's warnings that generated code may get for naming the user's declarations. The user
 * cannot silence them there, so it does that itself, for just those that a declaration gives cause
 * for.
 */
final class Lints {

  private final ProcessingEnvironment environment;
  private final Set<TypeElement> seen = new HashSet<>();
  private final Set<String> warnings = new TreeSet<>();

  Lints(ProcessingEnvironment environment, TypeElement annotated) {
    this.environment = environment;
    ModuleElement module = environment.getElementUtils().getModuleOf(annotated);
    if (module != null && !module.isUnnamed()) {
      // A public generated class may name a class that its module does not export.
      warnings.add("exports");
    }
    note(annotated);
  }

  /** Notes a class that generated code may name, and whose members it may use. */
  void note(TypeElement type) {
    if (!seen.add(type)) {
      return;
    }
    noteDeprecation(type);
    if (type.getEnclosingElement() instanceof TypeElement outer) {
      note(outer);
    } else if (!type.getModifiers().contains(Modifier.PUBLIC)) {
      // It may stand in another class's file, which no processor can tell.
      warnings.add("auxiliaryclass");
    }
    if (!Names.isOfPlatform(Names.of(type))) {
      type.getEnclosedElements().stream()
          .filter(member -> !member.getModifiers().contains(Modifier.PRIVATE))
          .forEach(this::noteMember);
      Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
          .forEach(this::noteParent);
    }
  }

  void noteRawType() {
    warnings.add("rawtypes");
  }

  private void noteParent(TypeMirror parent) {
    if (parent.getKind() == TypeKind.DECLARED) {
      note((TypeElement) ((DeclaredType) parent).asElement());
    }
  }

  /** A nested class may be a builder. */
  private void noteMember(Element member) {
    if (member instanceof TypeElement nested) {
      note(nested);
    } else {
      noteDeprecation(member);
    }
  }

  private void noteDeprecation(Element element) {
    if (environment.getElementUtils().isDeprecated(element)) {
      Deprecated annotation = element.getAnnotation(Deprecated.class);
      warnings.add(annotation != null && annotation.forRemoval() ? "removal" : "deprecation");
    }
  }

  /**
   * The Eclipse compiler has other names for them, and warns of any that is unknown or unneeded.
   */
  Set<String> warnings() {
    return environment.getClass().getName().startsWith("org.eclipse.")
        ? Set.of("all")
        : Set.copyOf(warnings);
  }
}

package dev.tenon.processor.read;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Finding;
import dev.tenon.processor.model.JavaName;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.Elements;

/** Finds interfaces that have {@code @Steps}, and that neither are descriptors nor lend to one. */
public final class UnusedSteps {
  private final Set<String> withSteps = new LinkedHashSet<>();
  private final Set<String> inDescriptors = new LinkedHashSet<>();

  /** Takes note of an element that has one of Tenon's annotations. */
  public void see(String annotation, Element element) {
    if (annotation.equals("Transforms") && element instanceof TypeElement descriptor) {
      addWithParents(descriptor);
    } else if (annotation.equals("Steps")
        && element.getEnclosingElement() instanceof TypeElement owner
        && owner.getKind() == ElementKind.INTERFACE) {
      withSteps.add(Names.of(owner).toString());
    }
  }

  private void addWithParents(TypeElement type) {
    if (inDescriptors.add(Names.of(type).toString())) {
      type.getInterfaces()
          .forEach(
              parent -> {
                if (parent instanceof DeclaredType declared
                    && declared.asElement() instanceof TypeElement element) {
                  addWithParents(element);
                }
              });
    }
  }

  /** What is wrong once all rounds are over, given the top-level types that were compiled. */
  public List<Finding> findings(ProcessingEnvironment environment, Set<String> sources) {
    Elements elements = environment.getElementUtils();
    return typesOf(withSteps.stream().filter(name -> !inDescriptors.contains(name)), elements)
        .filter(type -> !Annotations.of(type).suppress(Code.UNUSED_STEPS))
        .map(type -> new Finding(Names.locate(type), faultOf(type, environment, sources)))
        .toList();
  }

  private static Stream<TypeElement> typesOf(Stream<String> names, Elements elements) {
    return names.map(elements::getTypeElement).filter(Objects::nonNull);
  }

  /** A descriptor in another module may extend a public one, and that has always been allowed. */
  private static Diagnostic faultOf(
      TypeElement type, ProcessingEnvironment environment, Set<String> sources) {
    Elements elements = environment.getElementUtils();
    JavaName implementation = Names.of(type).companion("Impl");
    boolean mayBeForOthers =
        Names.isVisible(type, type, "another package")
            && (elements.getTypeElement(implementation.toString()) != null
                || !Sources.construct(
                    environment,
                    typesOf(sources.stream(), elements).toList(),
                    implementation.simple()));
    return Diagnostic.of(
        mayBeForOthers ? Code.UNUSED_STEPS : Code.BAD_ANNOTATION,
        null,
        type.getSimpleName()
            + " has @Steps but no @Transforms, so "
            + implementation.simple()
            + " is not generated",
        "add @Transforms to " + type.getSimpleName(),
        "if it is only there for descriptors that are compiled elsewhere to extend, add @SuppressWarnings(\"tenon:unused-steps\")");
  }
}

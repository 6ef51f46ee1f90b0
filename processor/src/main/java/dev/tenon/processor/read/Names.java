package dev.tenon.processor.read;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Location;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Names and places of elements, as plain values. */
public final class Names {
  private Names() {}

  /** From the simple names, as ECJ turns each {@code $} in a qualified name into a dot. */
  public static JavaName of(TypeElement type) {
    Deque<String> simpleNames = new ArrayDeque<>();
    Element next = type;
    while (next != null && next.getKind() != ElementKind.PACKAGE) {
      simpleNames.addFirst(next.getSimpleName().toString());
      next = next.getEnclosingElement();
    }
    String packageName =
        next instanceof PackageElement named ? named.getQualifiedName().toString() : "";
    return new JavaName(packageName, List.copyOf(simpleNames));
  }

  static boolean isOfPlatform(JavaName name) {
    return Stream.of("java.", "javax.", "jakarta.").anyMatch(name.toString()::startsWith);
  }

  public static Location locate(Element element) {
    if (element instanceof TypeElement type) {
      return new Location(of(type).toString(), -1);
    }
    TypeElement owner = (TypeElement) requireNonNull(element.getEnclosingElement());
    return new Location(of(owner).toString(), owner.getEnclosedElements().indexOf(element));
  }

  /** Whether a class generated in this package can name the element. */
  static boolean isVisible(Element element, TypeElement owner, String fromPackage) {
    boolean samePackage = of(owner).packageName().equals(fromPackage);
    for (Element next = element;
        next != null && next.getKind() != ElementKind.PACKAGE;
        next = next.getEnclosingElement()) {
      Set<Modifier> modifiers = next.getModifiers();
      if (samePackage
          ? modifiers.contains(Modifier.PRIVATE)
          : !modifiers.contains(Modifier.PUBLIC)) {
        return false;
      }
    }
    return true;
  }

  /** The simple names that a type's package and members take away from {@code java.lang}. */
  public static Set<String> taken(TypeElement type, Elements elements, Surroundings surroundings) {
    return Stream.concat(
            ElementFilter.typesIn(elements.getAllMembers(type)).stream()
                .map(member -> member.getSimpleName().toString()),
            surroundings.hidingJavaLang(elements.getPackageOf(type), elements).stream())
        .collect(Collectors.toCollection(TreeSet::new));
  }
}

package dev.tenon.processor.read;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.model.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** A class's own and inherited members, sorted by the properties that their names make them. */
final class Members {
  private static final Pattern ACCESSOR = Pattern.compile("(get|is|set)(\\p{Lu}.*)");

  private static final Pattern LOWER_CASE_ACCESSOR =
      Pattern.compile("(get|is|set)(\\p{Ll}\\p{Lu}.*)");
  private static final Set<String> NO_PROPERTIES =
      Set.of("toString", "hashCode", "clone", "toBuilder");

  /** Every instance field, seen or not: its annotations are its property's. */
  final Map<String, VariableElement> fields = new LinkedHashMap<>();

  /** Getters, and fields that can be read. */
  final Map<String, Element> readers = new LinkedHashMap<>();

  /** Setters, of which a name may have several, and fields that can be written. */
  final Map<String, List<Element>> writers = new LinkedHashMap<>();

  /** Methods such as {@code name(x)} and {@code withName(x)}, for what has no writer. */
  final Map<String, List<Element>> fluent = new LinkedHashMap<>();

  /** The readers that are only abstract methods without parameters, such as {@code name()}. */
  final Set<String> accessors = new HashSet<>();

  /** The class and all that it extends. */
  final Set<TypeElement> owners = new LinkedHashSet<>();

  /** Every instance method that can be called. */
  final List<ExecutableElement> methods;

  /** The predicate says which members generated code can use. */
  Members(Types types, TypeElement type, Predicate<Element> usable) {
    addParentsFirst(types, type, owners);
    List<Element> all =
        owners.stream()
            .<Element>flatMap(owner -> owner.getEnclosedElements().stream())
            .filter(member -> !member.getModifiers().contains(Modifier.STATIC))
            .toList();
    for (VariableElement field : ElementFilter.fieldsIn(all)) {
      fields.put(name(field), field);
      if (usable.test(field)) {
        readers.put(name(field), field);
      }
    }
    methods = ElementFilter.methodsIn(all).stream().filter(usable).toList();
    methods.forEach(this::add);
    fields.forEach(
        (name, field) -> {
          if (usable.test(field) && !field.getModifiers().contains(Modifier.FINAL)) {
            writers.putIfAbsent(name, List.of(field));
          }
        });
    if (type.getModifiers().contains(Modifier.ABSTRACT)
        || type.getKind() == ElementKind.INTERFACE) {
      methods.stream().filter(Members::isAccessor).forEach(this::addAccessor);
    }
    methods.forEach(this::addLowerCase);
    methods.stream().filter(method -> method.getParameters().size() == 1).forEach(this::addFluent);
  }

  /** Interfaces come before classes, so that the member which is called is the last of its name. */
  private static void addParentsFirst(Types types, TypeElement type, Set<TypeElement> into) {
    List<TypeMirror> parents = new ArrayList<>(type.getInterfaces());
    parents.add(type.getSuperclass());
    for (TypeMirror parent : parents) {
      if (parent.getKind() == TypeKind.DECLARED
          && types.asElement(parent) instanceof TypeElement owner
          && !owner.getQualifiedName().contentEquals("java.lang.Object")) {
        addParentsFirst(types, owner, into);
      }
    }
    into.add(type);
  }

  private void add(ExecutableElement method) {
    Matcher accessor = ACCESSOR.matcher(name(method));
    String verb = accessor.matches() ? accessor.group(1) : "";
    int parameters = method.getParameters().size();
    if (parameters == 1 && verb.equals("set")) {
      writers.computeIfAbsent(property(accessor.group(2)), unused -> new ArrayList<>()).add(method);
    } else if (parameters == 0 && method.getReturnType().getKind() != TypeKind.VOID) {
      if (verb.equals("get") || (verb.equals("is") && isBoolean(method.getReturnType()))) {
        readers.put(property(accessor.group(2)), method);
      } else if (fields.containsKey(name(method))) {
        readers.put(name(method), method);
      }
    }
  }

  private static boolean isAccessor(ExecutableElement method) {
    return method.getParameters().isEmpty()
        && method.getReturnType().getKind() != TypeKind.VOID
        && (method.getModifiers().contains(Modifier.ABSTRACT)
            || Annotations.of(method).hasAnyNamed("Default", "Derived"))
        && !ACCESSOR.matcher(name(method)).matches()
        && !NO_PROPERTIES.contains(name(method))
        && !Names.isOfPlatform(
            Names.of((TypeElement) requireNonNull(method.getEnclosingElement())));
  }

  private void addAccessor(ExecutableElement method) {
    if (readers.putIfAbsent(name(method), method) == null) {
      accessors.add(name(method));
    }
  }

  /** By JavaBeans' rule, {@code eMail} has {@code geteMail} and {@code seteMail}. */
  private void addLowerCase(ExecutableElement method) {
    Matcher accessor = LOWER_CASE_ACCESSOR.matcher(name(method));
    if (!accessor.matches() || !fields.containsKey(accessor.group(2))) {
      return;
    }
    String property = accessor.group(2);
    if (!accessor.group(1).equals("set")) {
      if (method.getParameters().isEmpty() && readers.putIfAbsent(property, method) == null) {
        accessors.add(property);
      }
    } else if (method.getParameters().size() == 1 && !writers.containsKey(property)) {
      fluent.computeIfAbsent(property, unused -> new ArrayList<>()).add(method);
    }
  }

  private void addFluent(ExecutableElement method) {
    String name = name(method);
    String property =
        name.matches("with\\p{Lu}.*") ? property(name.substring("with".length())) : name;
    String unprefixed = withoutIs(property);
    if (!readers.containsKey(property) && readers.containsKey(unprefixed)) {
      property = unprefixed;
    }
    if (fieldOf(property) != null && !writers.containsKey(property)) {
      fluent.computeIfAbsent(property, unused -> new ArrayList<>()).add(method);
    }
  }

  /** The property that a field {@code isPaid} is read as. */
  static String withoutIs(String field) {
    return field.matches("is\\p{Lu}.*") ? Words.lowerFirst(field.substring("is".length())) : field;
  }

  boolean isProperty(String name) {
    return readers.containsKey(name) || writers.containsKey(name) || fields.containsKey(name);
  }

  /** The getter or the field by which a property's type is known. */
  @Nullable Element modelOf(String property) {
    return readers.containsKey(property) ? readers.get(property) : fieldOf(property);
  }

  /** The methods of a name that take so many parameters, an overriding one last. */
  List<ExecutableElement> named(String name, int parameters) {
    return methods.stream()
        .filter(method -> name(method).equals(name) && method.getParameters().size() == parameters)
        .toList();
  }

  private static boolean isBoolean(TypeMirror type) {
    return type.getKind() == TypeKind.BOOLEAN || type.toString().endsWith("Boolean");
  }

  /** {@code getURL} is for the field {@code url}, if there is one. */
  private String property(String capitalised) {
    String plain = Words.lowerFirst(capitalised);
    return fields.containsKey(plain)
        ? plain
        : fields.keySet().stream().filter(capitalised::equalsIgnoreCase).findFirst().orElse(plain);
  }

  /** The field behind a property. Lombok gives {@code isPaid} the getter of {@code paid}. */
  @Nullable VariableElement fieldOf(String property) {
    return fields.getOrDefault(property, fields.get("is" + Words.upperFirst(property)));
  }

  static String name(Element member) {
    return member.getSimpleName().toString();
  }
}

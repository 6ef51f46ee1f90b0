package dev.tenon.processor.read;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.ClassType.Property;
import dev.tenon.processor.model.ClassType.Recipe;
import dev.tenon.processor.model.Component;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Reads how a class that is no record is read by its getters, and how one is built. */
final class ClassReader implements ClassType.Reader {
  private final TypeReader reader;
  private final Types types;
  private final DeclaredType mirror;
  private final TypeElement element;
  private final Map<Element, Type> variables;
  private final Members members;

  private ClassReader(
      TypeReader reader, Types types, DeclaredType mirror, Map<Element, Type> variables) {
    this.reader = reader;
    this.types = types;
    this.mirror = mirror;
    this.element = (TypeElement) mirror.asElement();
    this.variables = variables;
    this.members = new Members(types, element, this::isUsable);
  }

  /** The class with its properties. One that has none, or is the platform's, stays as it is. */
  static Type read(
      TypeReader reader,
      Types types,
      DeclaredType mirror,
      Map<Element, Type> variables,
      Type.Opaque declared) {
    String name = declared.name().toString();
    if (Stream.of("java.", "javax.", "jakarta.").anyMatch(name::startsWith)) {
      return declared;
    }
    ClassReader own = new ClassReader(reader, types, mirror, variables);
    return own.members.readers.isEmpty() && own.members.writers.isEmpty()
        ? declared
        : new ClassType(declared, own);
  }

  private boolean isUsable(Element member) {
    boolean callable =
        !(member instanceof ExecutableElement method)
            || (method.getTypeParameters().isEmpty()
                && method.getThrownTypes().stream().noneMatch(reader::isChecked));
    // What is protected is for a framework's use, even where its package could reach it.
    return callable
        && (member.getModifiers().contains(Modifier.PUBLIC)
            || (!member.getModifiers().contains(Modifier.PROTECTED)
                && reader.canSee(
                    member, (TypeElement) requireNonNull(member.getEnclosingElement()))));
  }

  @Override
  public List<Type> argumentsOf(JavaName parent) {
    Deque<TypeMirror> pending = new ArrayDeque<>(List.of(mirror));
    while (!pending.isEmpty()) {
      if (pending.remove() instanceof DeclaredType next) {
        if (Names.of((TypeElement) next.asElement()).equals(parent)) {
          return next.getTypeArguments().stream()
              .map(each -> reader.read(each, variables))
              .toList();
        }
        pending.addAll(types.directSupertypes(next));
      }
    }
    return List.of();
  }

  @Override
  public List<Property> getters() {
    List<Property> getters = new ArrayList<>();
    members.readers.forEach(
        (name, member) -> {
          Component component = reader.ifKnown(() -> component(name, typeOf(member), member));
          if (component != null) {
            getters.add(property(component, member));
          }
        });
    return getters;
  }

  @Override
  public Recipe recipe() {
    if (element.getKind() != ElementKind.CLASS
        || element.getModifiers().contains(Modifier.ABSTRACT)) {
      return Recipe.none("it is abstract");
    }
    if (element.getNestingKind() == NestingKind.MEMBER
        && !element.getModifiers().contains(Modifier.STATIC)) {
      return Recipe.none("it is an inner class that is not static");
    }
    List<ExecutableElement> usable =
        ElementFilter.constructorsIn(element.getEnclosedElements()).stream()
            .filter(this::isUsable)
            .toList();
    // The one that sets most of what no setter can, and otherwise as little as it may.
    Comparator<ExecutableElement> better =
        Comparator.<ExecutableElement>comparingLong(each -> -onlyIn(each))
            .thenComparingInt(each -> each.getParameters().size());
    List<ExecutableElement> ranked =
        usable.stream()
            .filter(each -> namesOf(each).stream().allMatch(this::isProperty))
            .sorted(better)
            .toList();
    if (ranked.isEmpty()) {
      return Recipe.none(whyNone(usable));
    }
    if (ranked.size() > 1 && better.compare(ranked.get(0), ranked.get(1)) == 0) {
      return Recipe.none(
          "its constructors "
              + shown(ranked.get(0))
              + " and "
              + shown(ranked.get(1))
              + " fit equally well");
    }
    return recipe(ranked.get(0));
  }

  private String whyNone(List<ExecutableElement> constructors) {
    if (constructors.isEmpty()) {
      return "it has no constructor that generated code may call";
    }
    return constructors.stream().anyMatch(each -> namesOf(each).contains("arg0"))
        ? "its class file has no names for a constructor's parameters; compile it with -parameters"
        : "the parameters of its constructor "
            + shown(constructors.get(0))
            + " are not all named like its properties";
  }

  private Recipe recipe(ExecutableElement constructor) {
    List<Property> properties = new ArrayList<>();
    List<String> names = namesOf(constructor);
    ExecutableType signature = (ExecutableType) types.asMemberOf(mirror, constructor);
    for (int i = 0; i < names.size(); i++) {
      TypeMirror type = signature.getParameterTypes().get(i);
      properties.add(
          new Property(
              component(names.get(i), type, constructor.getParameters().get(i)), "", false));
    }
    members.writers.forEach(
        (name, overloads) -> {
          if (!names.contains(name)) {
            Element writer = chosen(name, overloads);
            properties.add(property(component(name, typeOf(writer), writer), writer));
          }
        });
    List<String> readOnly =
        members.readers.keySet().stream()
            .filter(name -> members.fieldOf(name) != null)
            .filter(name -> !names.contains(name) && !members.writers.containsKey(name))
            .toList();
    return new Recipe(
        properties,
        readOnly,
        properties.isEmpty() ? "it has no setters, and its constructor takes nothing" : "");
  }

  /** Of several setters, the one that takes what the property is read or kept as. */
  private Element chosen(String name, List<Element> overloads) {
    Element model =
        members.readers.containsKey(name) ? members.readers.get(name) : members.fieldOf(name);
    return overloads.stream()
        .filter(each -> model != null && types.isSameType(typeOf(each), typeOf(model)))
        .reduce((inherited, own) -> own)
        .orElse(overloads.get(overloads.size() - 1));
  }

  private long onlyIn(ExecutableElement constructor) {
    return namesOf(constructor).stream().filter(name -> !members.writers.containsKey(name)).count();
  }

  private boolean isProperty(String name) {
    return members.readers.containsKey(name)
        || members.writers.containsKey(name)
        || members.fields.containsKey(name);
  }

  private static List<String> namesOf(ExecutableElement constructor) {
    return constructor.getParameters().stream().map(Members::name).toList();
  }

  private static String shown(ExecutableElement constructor) {
    return namesOf(constructor).stream().collect(Collectors.joining(", ", "(", ")"));
  }

  /** What a field holds, a getter gives or a setter takes, with the class's type arguments. */
  private TypeMirror typeOf(Element member) {
    TypeMirror type = types.asMemberOf(mirror, member);
    if (type instanceof ExecutableType method) {
      return method.getParameterTypes().isEmpty()
          ? method.getReturnType()
          : method.getParameterTypes().get(0);
    }
    return type;
  }

  /** A property has the annotations of all its members, however it is reached. */
  private Component component(String name, TypeMirror type, Element member) {
    List<Element> places = new ArrayList<>(List.of(member));
    Stream.of(members.readers.get(name), members.fieldOf(name)).forEach(each -> add(each, places));
    List<AnnotationMirror> mirrors = new ArrayList<>();
    for (Element place : places) {
      mirrors.addAll(Annotations.of(place).mirrors());
      if (place instanceof ExecutableElement method) {
        VariableElement value =
            method.getParameters().isEmpty() ? null : method.getParameters().get(0);
        mirrors.addAll(
            Annotations.of(value, value == null ? method.getReturnType() : value.asType())
                .mirrors());
      } else {
        mirrors.addAll(Annotations.of(place.asType()).mirrors());
      }
    }
    return new RecordReader(reader)
        .component(name, type, new Annotations(mirrors), reader.user(), variables);
  }

  private static void add(@Nullable Element place, List<Element> places) {
    if (place != null && !places.contains(place)) {
      places.add(place);
    }
  }

  private static Property property(Component component, Element member) {
    return new Property(component, Members.name(member), member.getKind() == ElementKind.FIELD);
  }
}

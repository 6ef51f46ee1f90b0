package dev.tenon.processor.read;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.model.Component;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Property.Access;
import dev.tenon.processor.model.Property.Trait;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Makes properties of one class's members. */
final class Properties {
  private static final Map<String, String> IRREGULAR_PLURALS =
      Map.of("child", "children", "person", "people");

  final TypeReader reader;
  final Types types;
  final DeclaredType mirror;
  final TypeElement element;
  final Members members;
  final Map<Element, Type> variables;

  Properties(TypeReader reader, DeclaredType mirror, Map<Element, Type> variables) {
    this.reader = reader;
    this.types = reader.types();
    this.mirror = mirror;
    this.element = (TypeElement) mirror.asElement();
    this.variables = variables;
    this.members = new Members(types, element, this::isUsable);
    ValidationGroups.warnOfUnfollowed(element, reader);
  }

  boolean isUsable(Element member) {
    return !(member instanceof ExecutableElement method && !method.getTypeParameters().isEmpty())
        && isCallable(member);
  }

  /** The same, but it may have type parameters. */
  boolean isCallable(Element member) {
    boolean throwsChecked =
        member instanceof ExecutableElement method
            && method.getThrownTypes().stream().anyMatch(reader::isChecked);
    // What is protected is for a framework's use, even where its package could reach it.
    return !throwsChecked
        && (member.getModifiers().contains(Modifier.PUBLIC)
            || (!member.getModifiers().contains(Modifier.PROTECTED)
                && reader.canSee(
                    member, (TypeElement) requireNonNull(member.getEnclosingElement()))));
  }

  boolean isA(String className) {
    return reader.supertypes(mirror).contains(className);
  }

  /** Whether a type is this class, or extends it, whatever its type arguments. */
  boolean isOwn(TypeMirror type) {
    return (type.getKind() == TypeKind.DECLARED || type.getKind() == TypeKind.TYPEVAR)
        && types.isSubtype(types.erasure(type), types.erasure(mirror));
  }

  Type read(TypeMirror type) {
    return reader.read(type, variables);
  }

  /** What a field holds, a getter gives or a setter takes, with the class's type arguments. */
  TypeMirror typeOf(Element member) {
    TypeMirror type = types.asMemberOf(mirror, member);
    if (type instanceof ExecutableType method) {
      return method.getParameterTypes().isEmpty()
          ? method.getReturnType()
          : method.getParameterTypes().get(0);
    }
    return type;
  }

  /** Null if generated code cannot name its type. */
  @Nullable Property getter(String name, Element member, TypeMirror type, boolean implied) {
    Component component = reader.ifKnown(() -> component(name, type, member));
    if (component == null) {
      return null;
    }
    if (implied) {
      Field field = new Field(name, component.field().type(), component.field().origin().implied());
      component =
          new Component(
              field,
              component.boxed(),
              component.aliases(),
              component.format(),
              component.constraints());
    }
    Property getter = property(component, member);
    getter = members.fieldOf(name) == null ? getter : getter.with(Trait.STORED);
    return Jpa.isNullableColumn(this, getter, annotationsOf(name, member))
        ? getter.with(Trait.NULLABLE_COLUMN)
        : getter;
  }

  /** The setters, and the fields that can be assigned. */
  List<Property> setters() {
    List<Property> setters = new ArrayList<>();
    members.writers.forEach(
        (name, overloads) -> setters.add(writer(name, chosen(name, overloads))));
    return setters;
  }

  /** Fluent setters and adders, for the properties that have no setter. */
  List<Property> otherWriters() {
    List<Property> writers = new ArrayList<>();
    members.fluent.forEach(
        (name, overloads) -> {
          ExecutableElement method = (ExecutableElement) chosen(name, overloads);
          TypeMirror returned = ((ExecutableType) types.asMemberOf(mirror, method)).getReturnType();
          boolean givesObject = types.isAssignable(returned, mirror);
          boolean isFinal =
              requireNonNull(members.fieldOf(name)).getModifiers().contains(Modifier.FINAL);
          if (types.isAssignable(typeOf(method), typeOf(requireNonNull(members.modelOf(name))))
              && (givesObject || !isFinal)) {
            Property plain = writer(name, method);
            writers.add(
                new Property(
                    plain.component(),
                    givesObject ? Access.WITHER : Access.METHOD,
                    plain.member(),
                    isFinal ? plain.with(Trait.FINAL).traits() : plain.traits()));
          }
        });
    members.readers.forEach(
        (name, getter) -> {
          if (!members.writers.containsKey(name) && !members.fluent.containsKey(name)) {
            elementMethod("add", name)
                .map(
                    adder ->
                        new Property(
                            component(name, typeOf(getter), getter),
                            Access.ADDER,
                            Members.name(adder),
                            Set.of(Trait.UNSET_IF_ABSENT)))
                .ifPresent(writers::add);
          }
        });
    return writers;
  }

  /** A method such as {@code addBook} for the property {@code books}. */
  Optional<ExecutableElement> elementMethod(String verb, String property) {
    Element model = members.modelOf(property);
    return model == null ? Optional.empty() : elementMethod(verb, property, typeOf(model));
  }

  /** The same for a property that may be another class's, as in a builder. */
  Optional<ExecutableElement> elementMethod(String verb, String property, TypeMirror type) {
    if (!(type instanceof DeclaredType collection)
        || collection.getTypeArguments().size() != 1
        || !Sequences.isNamed(Names.of((TypeElement) collection.asElement()).toString())) {
      return Optional.empty();
    }
    return members.methods.stream()
        .filter(method -> method.getParameters().size() == 1)
        .filter(method -> Members.name(method).matches(verb + "\\p{Lu}.*"))
        .filter(
            method ->
                isPluralOf(
                    Words.lowerFirst(Members.name(method).substring(verb.length())), property))
        .filter(method -> types.isSameType(typeOf(method), collection.getTypeArguments().get(0)))
        .findFirst();
  }

  private static boolean isPluralOf(String one, String many) {
    return one.equals(many + "Item")
        || many.equals(IRREGULAR_PLURALS.get(one))
        || many.equals(one.replaceFirst("y$", "ies"))
        || Stream.of("s", "es", "List", "Set").anyMatch(ending -> many.equals(one + ending));
  }

  private Property writer(String name, Element member) {
    Property writer = property(component(name, typeOf(member), member), member);
    boolean overloaded =
        members.named(Members.name(member), 1).stream()
            .anyMatch(other -> !types.isSameType(typeOf(other), typeOf(member)));
    return overloaded || (member instanceof ExecutableElement method && method.isVarArgs())
        ? writer.with(Trait.OVERLOADED)
        : writer;
  }

  /** Of several setters, the one that takes what the property is read or kept as. */
  private Element chosen(String name, List<Element> overloads) {
    Element model = members.modelOf(name);
    return overloads.stream()
        .filter(each -> model != null && types.isSameType(typeOf(each), typeOf(model)))
        .reduce((inherited, own) -> own)
        .orElse(overloads.get(overloads.size() - 1));
  }

  /**
   * The properties that it keeps in fields, or that AutoValue does, and that none of these sets.
   */
  List<String> readOnlyBeside(List<Property> written) {
    return members.readers.keySet().stream()
        .filter(name -> members.fieldOf(name) != null || isLeftToAutoValue(name))
        .filter(name -> written.stream().noneMatch(each -> each.name().equals(name)))
        .toList();
  }

  private boolean isLeftToAutoValue(String property) {
    return Builders.isAutoValue(this)
        && requireNonNull(members.modelOf(property)).getModifiers().contains(Modifier.ABSTRACT);
  }

  Component component(String name, TypeMirror type, Element member) {
    return new RecordReader(reader)
        .component(
            new Type.Opaque(Names.of(element), List.of(), reader.supertypes(mirror)),
            name,
            type,
            annotationsOf(name, member),
            reader.user(),
            variables);
  }

  /** A property has the annotations of all its members, however it is reached. */
  Annotations annotationsOf(String name, Element member) {
    List<AnnotationMirror> mirrors = new ArrayList<>();
    for (Element place :
        Stream.of(member, members.readers.get(name), members.fieldOf(name))
            .filter(Objects::nonNull)
            .distinct()
            .toList()) {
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
    if (members.readers.get(name) instanceof ExecutableElement getter) {
      // An overriding getter has the constraints of those that it overrides too.
      for (ExecutableElement each : members.named(Members.name(getter), 0)) {
        ConstraintReader.constraintsAmong(each.getAnnotationMirrors())
            .filter(one -> !each.equals(getter))
            .forEach(mirrors::add);
      }
    }
    return new Annotations(mirrors);
  }

  private Property property(Component component, Element member) {
    return new Property(
        component,
        member.getKind() == ElementKind.FIELD ? Access.FIELD : Access.METHOD,
        Members.name(member),
        Jpa.traitsOf(annotationsOf(component.field().name(), member)));
  }
}

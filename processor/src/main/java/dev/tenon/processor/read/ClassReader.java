package dev.tenon.processor.read;

import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Recipe;
import dev.tenon.processor.model.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** Reads how a class that is no record is read, updated and built. */
record ClassReader(Properties properties) implements ClassType.Reader {

  /** The class with its properties. One that has none, or is the platform's, stays as it is. */
  static Type read(
      TypeReader reader, DeclaredType mirror, Map<Element, Type> variables, Type.Opaque declared) {
    if (Names.isOfPlatform(declared.name())) {
      return declared;
    }
    Properties properties = new Properties(reader, mirror, variables);
    Members members = properties.members;
    boolean hasNone =
        members.readers.isEmpty()
            && members.writers.isEmpty()
            && members.fluent.isEmpty()
            && !new Builders(properties).hasOwn();
    return hasNone ? declared : new ClassType(declared, new ClassReader(properties));
  }

  @Override
  public List<Type> argumentsOf(JavaName parent) {
    Deque<TypeMirror> pending = new ArrayDeque<>(List.of(properties.mirror));
    while (!pending.isEmpty()) {
      if (pending.remove() instanceof DeclaredType next) {
        if (Names.of((TypeElement) next.asElement()).equals(parent)) {
          return next.getTypeArguments().stream().map(properties::read).toList();
        }
        pending.addAll(properties.types.directSupertypes(next));
      }
    }
    return List.of();
  }

  @Override
  public boolean mayHideNullable() {
    return properties.reader.surroundings().mayHideAnnotations(Names.of(properties.element));
  }

  @Override
  public List<Property> getters() {
    if (Protobuf.isMessage(properties)) {
      return new Protobuf(properties).getters();
    }
    List<Property> getters = new ArrayList<>();
    properties.members.readers.forEach(
        (name, member) -> {
          boolean implied =
              properties.members.accessors.contains(name) || Avro.isPlumbing(properties, name);
          Property getter = properties.getter(name, member, properties.typeOf(member), implied);
          if (getter != null) {
            getters.add(Avro.isRecord(properties) ? Avro.getter(getter) : getter);
          }
        });
    return getters;
  }

  @Override
  public List<Property> setters() {
    return Stream.concat(properties.setters().stream(), properties.otherWriters().stream())
        .map(setter -> Avro.isRecord(properties) ? Avro.setter(setter) : setter)
        .toList();
  }

  @Override
  public List<Recipe> recipes() {
    if (Protobuf.isMessage(properties)) {
      return List.of(new Protobuf(properties).recipe());
    }
    Constructors constructors = new Constructors(properties, false);
    Constructors asGetters = new Constructors(properties, true);
    Recipe constructed = constructors.byConstructor();
    Recipe built = new Builders(properties).recipe();
    if (Avro.isRecord(properties) && built.works()) {
      // Only the builder knows the schema's defaults.
      return List.of(built.of(built.properties().stream().map(Avro::ofBuilder).toList()));
    }
    List<Recipe> working =
        Stream.of(
                constructed,
                built,
                constructors.byFactory(),
                asGetters.byConstructor(),
                asGetters.byFactory())
            .filter(Recipe::works)
            .toList();
    if (working.isEmpty()) {
      return List.of(
          constructors.lacksFactoryNames()
              ? Recipe.none(
                  "its class file has no names for a factory's parameters; compile it with -parameters")
              : constructed);
    }
    return working;
  }

  @Override
  public ClassType.Elements elementsOf(String property) {
    Function<String, String> method =
        verb -> properties.elementMethod(verb, property).map(Members::name).orElse("");
    Element model = properties.members.modelOf(property);
    String backLink =
        model == null
            ? ""
            : properties
                .annotationsOf(property, model)
                .valuesOfNamed("OneToMany", "mappedBy")
                .stream()
                .map(Object::toString)
                .findFirst()
                .orElse("");
    return new ClassType.Elements(method.apply("add"), method.apply("remove"), backLink);
  }
}

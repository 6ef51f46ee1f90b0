package dev.tenon.processor.read;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Property.Access;
import dev.tenon.processor.model.Property.Trait;
import dev.tenon.processor.model.Recipe;
import dev.tenon.processor.model.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** The messages that protobuf generates, seen as the fields of their {@code .proto} file. */
final class Protobuf {
  /** Getters that are no field, but that a record may well have a component for. */
  private static final Pattern USEFUL =
      Pattern.compile("(?!.*OrBuilder).+(List|Count|Map|Value|Case)");

  private final Properties message;
  private final Members members;
  private final @Nullable Properties builder;

  /** One field, by the getter that gives it and the builder's method that takes it. */
  private record ProtoField(String name, ExecutableElement getter, ExecutableElement setter) {}

  Protobuf(Properties message) {
    this.message = message;
    this.members = message.members;
    this.builder =
        ElementFilter.methodsIn(message.element.getEnclosedElements()).stream()
            .filter(
                method ->
                    Members.name(method).equals("newBuilder") && method.getParameters().isEmpty())
            .map(
                method ->
                    new Properties(message.reader, (DeclaredType) method.getReturnType(), Map.of()))
            .findFirst()
            .orElse(null);
  }

  static boolean isMessage(Properties properties) {
    return properties.isA("com.google.protobuf.MessageLite");
  }

  static boolean isEnum(Set<String> supertypes) {
    return supertypes.contains("com.google.protobuf.Internal.EnumLite");
  }

  List<Property> getters() {
    Map<String, Property> getters = new LinkedHashMap<>();
    for (ProtoField field : fields()) {
      // The list's own name, such as tagsList, may be what the steps rename to this one.
      boolean implied = message.reader.options().mentions(field.name + "List");
      Property getter = message.getter(field.name, field.getter, typeOf(field), implied);
      if (getter != null) {
        getters.put(field.name, withPresence(getter));
      }
    }
    members.readers.forEach(
        (name, member) -> {
          if (!getters.containsKey(name)
              && (USEFUL.matcher(name).matches() || message.reader.options().mentions(name))) {
            Property getter = message.getter(name, member, message.typeOf(member), true);
            if (getter != null) {
              getters.put(name, getter);
            }
          }
        });
    return List.copyOf(getters.values());
  }

  private Property withPresence(Property getter) {
    if (!hasPresence(getter.name())) {
      return getter;
    }
    Property known =
        new Property(
            getter.component(),
            getter.access(),
            getter.member(),
            getter.traits(),
            "has" + Words.upperFirst(getter.name()));
    return message.reader.options().passesNulls()
        ? known.optional()
        : known.with(Trait.MAY_BE_ABSENT);
  }

  private boolean hasPresence(String field) {
    return !members.named("has" + Words.upperFirst(field), 0).isEmpty();
  }

  Recipe recipe() {
    if (builder == null) {
      return Recipe.none("it is abstract");
    }
    List<Property> properties = new ArrayList<>();
    for (ProtoField field : fields()) {
      Property setter =
          new Property(
              message.component(field.name, typeOf(field), field.getter),
              Access.METHOD,
              Members.name(field.setter),
              Set.of(Trait.OVERLOADED, Trait.UNSET_IF_ABSENT));
      properties.add(
          hasPresence(field.name) || message.reader.options().passesNulls()
              ? setter.optional()
              : setter);
    }
    return new Recipe(
        new Recipe.Factory(Names.of(message.element), "newBuilder"),
        new Recipe.Builder(message.read(builder.mirror), "build"),
        properties,
        List.of(),
        "");
  }

  /**
   * Every field has a {@code clear} method, and so has every {@code oneof}, which has no setter.
   */
  private List<ProtoField> fields() {
    List<ProtoField> fields = new ArrayList<>();
    if (builder == null) {
      return fields;
    }
    for (ExecutableElement clear : ElementFilter.methodsIn(builder.element.getEnclosedElements())) {
      if (Members.name(clear).matches("clear\\p{Lu}.*") && clear.getParameters().isEmpty()) {
        String name = Members.name(clear).substring("clear".length());
        field(name, "addAll", "List")
            .or(() -> field(name, "putAll", "Map"))
            .or(() -> field(name, "set", ""))
            .ifPresent(fields::add);
      }
    }
    return fields;
  }

  private Optional<ProtoField> field(String name, String verb, String suffix) {
    List<ExecutableElement> getters = members.named("get" + name + suffix, 0);
    List<ExecutableElement> setters = requireNonNull(builder).members.named(verb + name, 1);
    return getters.isEmpty() || setters.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new ProtoField(
                Words.lowerFirst(name), getters.get(getters.size() - 1), setters.get(0)));
  }

  /** A repeated text is a list class of protobuf's own. */
  private TypeMirror typeOf(ProtoField field) {
    TypeMirror type = field.getter.getReturnType();
    Elements elements = message.reader.elements();
    return type.toString().endsWith("ProtocolStringList")
        ? message.types.getDeclaredType(
            elements.getTypeElement("java.util.List"),
            elements.getTypeElement("java.lang.String").asType())
        : type;
  }
}

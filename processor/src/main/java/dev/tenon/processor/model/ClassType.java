package dev.tenon.processor.model;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A class that has properties, such as an entity. Like any opaque type it passes through untouched,
 * but steps and conversions may also read it by its getters, build one or update one. Its members
 * are read only then, as most such classes are never looked into.
 */
public final class ClassType implements Struct {
  private final Type.Opaque declared;
  private final Reader reader;
  private @Nullable List<Property> getters;
  private @Nullable List<Property> setters;
  private @Nullable List<Recipe> recipes;

  /**
   * What a class has for the elements of one collection. A part that it lacks is the empty string.
   *
   * @param backLink the property of each element that refers to the object, by JPA's {@code
   *     mappedBy}
   */
  public record Elements(String adder, String remover, String backLink) {}

  /** Reads the class's members. */
  public interface Reader {
    List<Property> getters();

    /** What can change an object that exists. */
    List<Property> setters();

    /** The ways to build it, the best first. There is at least one, which may have a fault. */
    List<Recipe> recipes();

    Elements elementsOf(String property);

    /** Whether the compiler may be hiding a type-use {@code @Nullable} on its members. */
    boolean mayHideNullable();

    /** The type arguments that the class gives to one that it extends. */
    List<Type> argumentsOf(JavaName parent);
  }

  public ClassType(Type.Opaque declared, Reader reader) {
    this.declared = declared;
    this.reader = reader;
  }

  /** Whether Java would take it as a value of another class. */
  public boolean isA(Type.Opaque parent) {
    if (!declared.supertypes().contains(parent.name().toString())) {
      return false;
    }
    List<Type> wanted = parent.arguments();
    List<Type> given = wanted.isEmpty() ? wanted : reader.argumentsOf(parent.name());
    return given.size() == wanted.size()
        && IntStream.range(0, wanted.size())
            .allMatch(
                i ->
                    wanted.get(i).equals(given.get(i))
                        || (wanted.get(i) instanceof Type.Wildcard any && any.bound() == null));
  }

  public List<Type> argumentsOf(JavaName parent) {
    return reader.argumentsOf(parent);
  }

  /** The same class with other type arguments, which its properties must not depend on. */
  ClassType with(Type.Opaque other) {
    return new ClassType(other, reader);
  }

  public Type.Opaque declared() {
    return declared;
  }

  public List<Property> getters() {
    getters = getters == null ? reader.getters() : getters;
    return getters;
  }

  public @Nullable Property getter(String name) {
    return named(getters(), name);
  }

  public List<Property> setters() {
    setters = setters == null ? reader.setters() : setters;
    return setters;
  }

  public @Nullable Property setter(String name) {
    return named(setters(), name);
  }

  private static @Nullable Property named(List<Property> properties, String name) {
    return properties.stream().filter(each -> each.name().equals(name)).findFirst().orElse(null);
  }

  public Elements elementsOf(String property) {
    return reader.elementsOf(property);
  }

  /** The properties that identify one. */
  public List<Property> key() {
    return getters().stream().filter(each -> each.is(Property.Trait.KEY)).toList();
  }

  public List<Recipe> recipes() {
    recipes = recipes == null ? reader.recipes() : recipes;
    return recipes;
  }

  public Recipe recipe() {
    return recipes().get(0);
  }

  @Override
  public List<Field> fields() {
    return getters().stream().map(Property::field).toList();
  }

  @Override
  public List<Field> madeOf() {
    return recipe().properties().stream().map(Property::field).toList();
  }

  @Override
  public String doubtOfRequired() {
    return "if "
        + this
        + " may be without it, mark it @Nullable there"
        + (reader.mayHideNullable()
            ? " (jakarta.annotation's: before JDK 22, javac hides a type-use one in a class file)"
            : "");
  }

  /** Nothing is validated, compared or encoded inside it, as that could load a whole database. */
  @Override
  public List<Type> parts() {
    return List.of();
  }

  @Override
  public boolean isOpaque() {
    return true;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ClassType type && declared.equals(type.declared);
  }

  @Override
  public int hashCode() {
    return declared.hashCode();
  }

  @Override
  public String toString() {
    return declared.toString();
  }
}

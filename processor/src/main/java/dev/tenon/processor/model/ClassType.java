package dev.tenon.processor.model;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A class that has properties, such as an entity. Like any opaque type it passes through untouched,
 * but steps and conversions may also read it by its getters, or build one. Its members are read
 * only then, as most such classes are never looked into.
 */
public final class ClassType implements Struct {
  private final Type.Opaque declared;
  private final Reader reader;
  private @Nullable List<Property> getters;
  private @Nullable Recipe recipe;

  /**
   * One way into a class or out of it.
   *
   * @param member the name of the method or the field, or for a constructor's parameter nothing
   */
  public record Property(Component component, String member, boolean isField) {
    public Field field() {
      return component.field();
    }
  }

  /**
   * How a class is built.
   *
   * @param properties the constructor's parameters, and then what is set
   * @param readOnly the properties that it keeps in fields, and that nothing can set
   * @param fault why it cannot be built, or the empty string
   */
  public record Recipe(List<Property> properties, List<String> readOnly, String fault) {
    public static Recipe none(String fault) {
      return new Recipe(List.of(), List.of(), fault);
    }
  }

  /** Reads the class's members. */
  public interface Reader {
    List<Property> getters();

    Recipe recipe();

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

  public Type.Opaque declared() {
    return declared;
  }

  public List<Property> getters() {
    getters = getters == null ? reader.getters() : getters;
    return getters;
  }

  public Recipe recipe() {
    recipe = recipe == null ? reader.recipe() : recipe;
    return recipe;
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
    return "if " + this + " may be without it, mark it @Nullable there";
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

package dev.tenon.processor.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a class is built.
 *
 * @param factory the static method that starts it, or null for a constructor
 * @param properties the parameters, and then what is set
 * @param readOnly the properties that it keeps in fields, and that nothing can set
 * @param fault why it cannot be built, or the empty string
 */
public record Recipe(
    @Nullable Factory factory,
    @Nullable Builder builder,
    List<Property> properties,
    List<String> readOnly,
    String fault) {

  /** A static method. */
  public record Factory(JavaName owner, String name) {}

  /** What the constructor or the factory makes, if that is not yet the object. */
  public record Builder(Type type, String finish) {}

  public static Recipe none(String fault) {
    return new Recipe(null, null, List.of(), List.of(), fault);
  }

  public boolean works() {
    return fault.isEmpty();
  }

  /** The same with only some of its properties. */
  public Recipe of(List<Property> given) {
    return new Recipe(factory, builder, List.copyOf(given), readOnly, fault);
  }
}

package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.JsonNullables;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The properties of a method's result, as {@code ignore} and {@code add} name them. */
final class ResultFields {
  private ResultFields() {}

  /** All that could be written or read. */
  static List<Field> of(Type type) {
    Type inner = type.innermost();
    Type content = JsonNullables.contentOf(inner);
    if (content != null) {
      return of(content);
    }
    Map<String, Field> fields = new LinkedHashMap<>();
    if (inner instanceof ClassType object) {
      Stream.concat(
              object.recipes().stream().flatMap(recipe -> recipe.properties().stream()),
              object.setters().stream())
          .forEach(property -> fields.putIfAbsent(property.name(), property.field()));
      object.getters().stream()
          .filter(getter -> getter.is(Property.Trait.STORED))
          .forEach(getter -> fields.putIfAbsent(getter.name(), getter.field()));
      return List.copyOf(fields.values());
    }
    return inner instanceof Struct struct ? struct.fields() : List.of();
  }

  /** The type at a path from the current block's row, or null if the result has nothing there. */
  static @Nullable Type at(Context context, List<String> path) {
    Type type = Container.rowOf(context.method().result().type());
    for (String name : context.fromRow(path)) {
      type =
          type == null
              ? null
              : of(type).stream()
                  .filter(field -> field.name().equals(name))
                  .map(Field::type)
                  .findFirst()
                  .orElse(null);
    }
    return type;
  }
}

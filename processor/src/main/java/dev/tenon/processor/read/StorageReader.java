package dev.tenon.processor.read;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Location;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Storage;
import dev.tenon.processor.model.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers a record's {@code @Key} and {@code @Children}, a component at a time. */
final class StorageReader {
  private final TypeReader types;
  private final List<String> key = new ArrayList<>();
  private final Map<Storage.Children, Location> children = new LinkedHashMap<>();

  StorageReader(TypeReader types) {
    this.types = types;
  }

  void add(Field field, Annotations annotations, Location location) {
    // Only a schema stores a record, and it reads that with the default options.
    if (!types.options().agreesWithSchemas()) {
      return;
    }
    Type type = field.type();
    String name = "`" + field.name() + "`";
    if (annotations.has("Key")) {
      key.add(field.name());
      if (type.isOptional()) {
        types.report(
            location,
            Code.BAD_ANNOTATION,
            "@Key on " + name + " needs a required value, not " + type,
            "no row can be found by an absent key: use a primitive or @NotNull, and no Optional");
      } else if (!isSingleOrRecord(type)) {
        types.report(
            location,
            Code.BAD_ANNOTATION,
            "@Key on " + name + " needs a single value or a record, not " + type);
      }
    }
    if (annotations.has("Children")) {
      if (!(type instanceof Type.ListType list) || !isSingleOrRecord(list.element())) {
        types.report(
            location,
            Code.BAD_ANNOTATION,
            "@Children on " + name + " needs a List of records or of single values, not " + type,
            "neither the list nor its elements may be optional");
      }
      children.put(
          new Storage.Children(
              field.name(),
              annotations.text("Children", "table"),
              annotations.texts("Children", "foreignKey"),
              annotations.text("Children", "orderColumn")),
          location);
    }
  }

  private static boolean isSingleOrRecord(Type type) {
    return type instanceof RecordType || (type.parts().isEmpty() && !type.isOpaque());
  }

  Storage finish() {
    children.forEach(
        (each, location) -> {
          if (key.isEmpty()) {
            types.report(
                location,
                Code.BAD_ANNOTATION,
                "@Children on `" + each.field() + "` has no key to refer to",
                "put @Key on the components that identify this record");
          } else if (each.foreignKey().size() < key.size()) {
            types.report(
                location,
                Code.BAD_ANNOTATION,
                "@Children on `" + each.field() + "` has too few columns in `foreignKey`",
                "it needs one for each part of the key: " + String.join(", ", key));
          }
        });
    return new Storage(key, List.copyOf(children.keySet()));
  }
}

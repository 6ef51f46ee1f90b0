package dev.tenon.processor.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type with named fields: a declared record or class, or one that steps have shaped. */
public sealed interface Struct extends Type permits RecordType, ClassType, Shape {
  List<Field> fields();

  /** The name of its class, unless steps have shaped it. */
  default @Nullable JavaName className() {
    if (this instanceof ClassType object) {
      return object.declared().name();
    }
    return this instanceof RecordType record ? record.name() : null;
  }

  /** The fields that it takes to make one. */
  default List<Field> madeOf() {
    return fields();
  }

  /** What to add to a message that a field is required, or the empty string. */
  default String doubtOfRequired() {
    return "";
  }

  default @Nullable Field field(String name) {
    for (Field field : fields()) {
      if (field.name().equals(name)) {
        return field;
      }
    }
    return null;
  }

  default List<String> names() {
    return fields().stream().map(Field::name).toList();
  }
}

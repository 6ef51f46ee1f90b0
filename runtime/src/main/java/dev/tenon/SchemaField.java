package dev.tenon;

import java.util.List;
import java.util.Optional;

/** One component of a record. */
public interface SchemaField {
  /** The Java name, which steps use. */
  String name();

  /** The name that is written to files and tables. */
  String externalName();

  /** Other names that are accepted when reading. */
  List<String> aliases();

  /** The date or time pattern, if one was declared. */
  Optional<String> format();

  /** The type of a value that is present. */
  FieldType type();

  /** Whether the value may be absent. */
  boolean optional();
}

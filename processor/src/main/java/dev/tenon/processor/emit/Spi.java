package dev.tenon.processor.emit;

import com.palantir.javapoet.ClassName;

/** The classes of the runtime that generated code names. */
final class Spi {
  static final String PACKAGE = "dev.tenon.spi";

  static final ClassName BAD_DATA = ClassName.get("dev.tenon", "BadDataException");
  static final ClassName BAD_ROWS = ClassName.get(PACKAGE + ".mapping", "BadRows");
  static final ClassName CHANGES = ClassName.get(PACKAGE + ".mapping", "Changes");
  static final ClassName LINKS = ClassName.get(PACKAGE + ".mapping", "Links");
  static final ClassName LISTS = ClassName.get(PACKAGE, "Lists");
  static final ClassName MAPPINGS = ClassName.get(PACKAGE + ".mapping", "Mappings");
  static final ClassName BAD_VALUE = ClassName.get(PACKAGE, "BadValue");
  static final ClassName BATCH = ClassName.get(PACKAGE, "Batch");
  static final ClassName CODEC = ClassName.get(PACKAGE, "Codec");
  static final ClassName COLUMNS = ClassName.get(PACKAGE, "Columns");
  static final ClassName CHECK = ClassName.get(PACKAGE, "Check");
  static final ClassName FAULTS = ClassName.get(PACKAGE, "Faults");
  static final ClassName FIELD_WRITER = ClassName.get(PACKAGE, "FieldWriter");
  static final ClassName GENERATED_SCHEMA = ClassName.get(PACKAGE, "GeneratedSchema");
  static final ClassName GROUPS = ClassName.get(PACKAGE + ".fold", "Groups");
  static final ClassName KEY = ClassName.get(PACKAGE + ".fold", "Key");
  static final ClassName LINE_FORMAT = ClassName.get(PACKAGE, "LineReading");
  static final ClassName MATCHES = ClassName.get(PACKAGE + ".fold", "Matches");
  static final ClassName ROW_LAYOUT = ClassName.get(PACKAGE + ".fold", "RowLayout");
  static final ClassName PLAN = ClassName.get(PACKAGE, "Plan");
  static final ClassName PROBES = ClassName.get(PACKAGE + ".fold", "Probes");
  static final ClassName BOUND = ClassName.get(PACKAGE, "Bound");
  static final ClassName SELECTED_ROWS = ClassName.get(PACKAGE, "SelectedRows");
  static final ClassName UNBOXED_COLUMN = ClassName.get(PACKAGE, "UnboxedColumn");
  static final ClassName STAGE = ClassName.get(PACKAGE, "Stage");
  static final ClassName TASK = ClassName.get(PACKAGE, "Task");
  static final ClassName VALUES = ClassName.get(PACKAGE, "Values");
  static final ClassName WARNINGS = ClassName.get(PACKAGE, "Warnings");
  static final ClassName FIELD_TYPE = ClassName.get("dev.tenon", "FieldType");
  static final ClassName ROWS = ClassName.get("dev.tenon", "Rows");
  static final ClassName SCHEMA_FIELD = ClassName.get("dev.tenon", "SchemaField");

  private Spi() {}

  static ClassName annotation(String name) {
    return ClassName.get("dev.tenon.annotations", name);
  }
}

package dev.tenon.jdbc.internal.dialect;

import org.jspecify.annotations.Nullable;

/** A table, as the catalogue spells it. Some databases have no schemas. */
public record TableName(@Nullable String schema, String name) {
  /** The schema in a name that a user gives as {@code schema.table}, or the empty string. */
  public static String schemaIn(String given) {
    return given.substring(0, Math.max(0, given.indexOf('.')));
  }
}

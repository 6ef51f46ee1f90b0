package dev.tenon.processor.model;

import java.util.List;

/** What a record's {@code @Key} and {@code @Children} say. */
public record Storage(List<String> key, List<Children> children) {
  public static final Storage NONE = new Storage(List.of(), List.of());

  /** The table of one list's elements. */
  public record Children(String field, String table, List<String> foreignKey, String orderColumn) {}
}

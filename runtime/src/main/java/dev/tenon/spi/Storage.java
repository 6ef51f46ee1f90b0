package dev.tenon.spi;

import java.util.List;

/**
 * What a record's {@code @Key} and {@code @Children} say.
 *
 * @param key the Java names of its key's components
 */
public record Storage(List<String> key, List<Children> children) {
  /**
   * The table of one list's elements.
   *
   * @param orderColumn the empty string if there is none
   */
  public record Children(String field, String table, List<String> foreignKey, String orderColumn) {}
}

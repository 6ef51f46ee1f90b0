package dev.tenon.spi;

import dev.tenon.SchemaField;
import java.util.List;

/**
 * How one of a record's line formats is read.
 *
 * @param regex for a whole line, in RE2's syntax, with the group {@code h0} for the first hole, and
 *     so on
 * @param <T> the record type
 */
public record LineReading<T>(String id, String regex, List<SchemaField> holes, Builder<T> builder) {
  /**
   * Makes the record from a row of columns that hold the holes' values.
   *
   * @param <T> the record type
   */
  @FunctionalInterface
  public interface Builder<T> {
    /** The user's own method may be behind this, so the result has yet to be validated. */
    T build(Columns holes, int row);
  }
}

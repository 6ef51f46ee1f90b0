package dev.tenon.io.connector;

import dev.tenon.FieldType;
import dev.tenon.Problem;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives rows as documents: maps from names to plain values. Tenon binds the names to fields,
 * converts the values, and makes a bad row of a document that does not fit.
 *
 * <ul>
 *   <li>A single value has one of the classes of {@link FieldType.Scalar}, or is a {@link
 *       java.util.Date}. It converts to any type that holds it exactly, and text is parsed.
 *   <li>A record is a document. That of a sealed interface has its simple name under {@link
 *       #TYPE_KEY}, or else under {@code type}.
 *   <li>A list or a set is a {@link java.util.Collection}.
 *   <li>A map is a {@link Map}, or a collection of documents with a {@code key} and a {@code
 *       value}.
 * </ul>
 *
 * <p>One thread uses it at a time.
 */
@FunctionalInterface
public interface DocumentReader extends Closeable {
  /** The name under which a document says which record of a sealed interface it is. */
  String TYPE_KEY = "@type";

  /**
   * The next document, or null after the last. It is not used after the next call.
   *
   * @throws UnfitValueException for a bad row, after which reading goes on
   */
  @Nullable Map<String, ?> next() throws IOException;

  /**
   * The plain form of a stored value. It is asked for each value that is read, at any depth.
   *
   * @param wanted the type that it is read as
   * @return null for one that stands for no value
   * @throws UnfitValueException if it has none
   */
  default @Nullable Object plain(Object stored, FieldType wanted) {
    return stored;
  }

  /** The line of the last row, from 1 at this reader's start. By default the rows are counted. */
  default long line(long rowsRead) {
    return rowsRead;
  }

  /** Words by which to find the last document in its store, for the messages of a bad row. */
  default String identify() {
    return "";
  }

  /** Warnings about the input as a whole. They are asked for before the first row. */
  default List<Problem> warnings() {
    return List.of();
  }

  @Override
  default void close() throws IOException {}
}

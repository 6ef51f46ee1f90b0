package dev.tenon.io.connector;

import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import dev.tenon.Sink;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.List;

/**
 * A kind of file, with its options, for a {@link FileConnector}. Spark sends it to its tasks, and
 * several threads use it at once.
 */
public interface FileFormat extends Serializable {
  /** That of the part files in a folder, such as {@code .avro}. */
  String extension();

  /**
   * Starts reading a file. The engine closes the reader.
   *
   * @param needed the fields that the run takes from it; its documents may lack the others
   */
  DocumentReader read(FileRange file, RecordSchema<?> schema, List<SchemaField> needed)
      throws IOException;

  /**
   * How a record is written.
   *
   * @throws dev.tenon.TenonException if the format cannot hold such records
   */
  <T> Writing<T> writing(RecordSchema<T> schema);

  /**
   * Writes files of one record.
   *
   * @param <T> the record type
   */
  @FunctionalInterface
  interface Writing<T> {
    /** Starts a file. Closing the writer ends it. */
    Sink.Writer<T> start(OutputStream out) throws IOException;

    /**
     * Looks at a row before it is written, on any thread.
     *
     * @throws UnfitValueException if a file cannot hold it as it is
     */
    default void check(T row) {}
  }

  /**
   * A format whose files can be read in pieces at once. Its reader gives just the rows that start
   * in the range, so that ranges which cover a file give each row once.
   */
  interface Splittable extends FileFormat {
    /**
     * How many lines, or rows where it has no lines, start in a range. Problems are placed by it.
     */
    long lines(FileRange range) throws IOException;
  }
}

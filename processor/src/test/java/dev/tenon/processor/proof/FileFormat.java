package dev.tenon.processor.proof;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;
import java.nio.file.Path;

/** A format from whose files random pipelines can take their rows. */
public interface FileFormat {
  /** The file for the parameter of a name. It may be there already. */
  Path fileFor(String parameter);

  /** How many lines stand before the first row. */
  int headerLines();

  <T> Sink<T> write(RecordSchema<T> schema, Path file);

  <T> Rows<T> read(RecordSchema<T> schema, Path file);
}

package dev.tenon.io.internal.files;

import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;

/** Turns one run's rows into the bytes of a format. */
public interface Encoder<T> extends Flushable {
  /** Starts the output, with whatever stands before the first row. */
  interface Factory<T> {
    Encoder<T> start(OutputStream out) throws IOException;
  }

  void write(T row) throws IOException;

  /** Writes whatever follows the last row, and closes the stream. Only a good run gets here. */
  void finish() throws IOException;

  /** Lets go of whatever it holds besides the stream. Only a failed run gets here. */
  default void discard() throws IOException {}
}

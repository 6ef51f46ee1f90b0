package dev.tenon.io.internal.files;

import dev.tenon.Problem;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns one run's rows into the bytes of a format. */
public interface RowEncoder<T> extends Flushable {
  /** Starts the output, with whatever stands before the first row. */
  interface Factory<T> {
    RowEncoder<T> start(OutputStream out) throws IOException;

    /** A thread-safe check for rows that the format cannot hold, or null if it holds all. */
    default @Nullable Function<T, List<Problem>> limits() {
      return null;
    }

    /** See {@link dev.tenon.internal.format.ChunkWriter#refusesUnfitRows}. */
    default boolean refusesUnfitRows() {
      return false;
    }

    /** This factory with such a check. */
    default Factory<T> limitedBy(@Nullable Function<T, List<Problem>> limits) {
      return new Factory<>() {
        @Override
        public RowEncoder<T> start(OutputStream out) throws IOException {
          return Factory.this.start(out);
        }

        @Override
        public @Nullable Function<T, List<Problem>> limits() {
          return limits;
        }
      };
    }
  }

  void write(T row) throws IOException;

  /**
   * Takes rows that were encoded alone, on any thread. Unless a format says otherwise, they go into
   * its stream as they are.
   */
  default void append(byte[] rows, OutputStream out) throws IOException {
    flush();
    out.write(rows);
  }

  /** Writes whatever follows the last row, and closes the stream. Only a good run gets here. */
  void finish() throws IOException;

  /** Lets go of whatever it holds besides the stream. Only a failed run gets here. */
  default void discard() throws IOException {}
}

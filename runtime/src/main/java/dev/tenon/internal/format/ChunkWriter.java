package dev.tenon.internal.format;

import dev.tenon.Sink;
import dev.tenon.spi.Batch;
import java.io.IOException;

/**
 * A writer whose rows can be encoded on several threads, and then written in order.
 *
 * @param <T> the record type
 */
public interface ChunkWriter<T> extends Sink.Writer<T> {
  /** An encoder for one thread. This may be called on any. */
  ChunkEncoder<T> newEncoder() throws IOException;

  /**
   * Whether its encoders throw for each row that is beyond its {@link Load}'s limits, so that no
   * row need be checked first. One that has thrown is not used again.
   */
  default boolean refusesUnfitRows() {
    return false;
  }

  /** Stages the rows that an encoder made these bytes of. */
  void append(byte[] chunk) throws IOException;

  /** So many rows, as bytes. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
  record Chunk(byte[] bytes, int rows) {}

  /**
   * Turns rows into bytes.
   *
   * @param <T> the record type
   */
  @FunctionalInterface
  interface ChunkEncoder<T> {
    /** Encodes some rows from an index on: all of them, or fewer once their bytes are many. */
    Chunk encode(Batch<T> rows, int from) throws IOException;
  }
}

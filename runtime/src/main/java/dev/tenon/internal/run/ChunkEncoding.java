package dev.tenon.internal.run;

import dev.tenon.internal.flow.Channel;
import dev.tenon.internal.flow.Outbox;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.format.ChunkWriter;
import dev.tenon.internal.format.ChunkWriter.Chunk;
import dev.tenon.spi.Batch;
import java.io.IOException;
import java.util.function.UnaryOperator;

/** Turns one partition's rows into a writer's chunks, on that partition's thread. */
final class ChunkEncoding<T> {
  private final ChunkWriter<T> writer;
  private final UnaryOperator<Partition<T>> fitting;
  private final Outbox<Chunk> out;
  private ChunkWriter.ChunkEncoder<T> encoder;

  private ChunkEncoding(
      ChunkWriter<T> writer, UnaryOperator<Partition<T>> fitting, Channel<Chunk> channel) {
    this.writer = writer;
    this.fitting = fitting;
    out = new Outbox<>(channel);
    encoder = Filling.opening(writer::newEncoder);
  }

  /**
   * The chunks of those rows that the writer can hold.
   *
   * @param fitting makes bad rows of the others
   */
  static <T> Partition<Chunk> of(
      Partition<T> rows, UnaryOperator<Partition<T>> fitting, ChunkWriter<T> writer) {
    return rows.into(channel -> new ChunkEncoding<>(writer, fitting, channel).open(rows));
  }

  private Partition.Pump open(Partition<T> rows) {
    return writer.refusesUnfitRows()
        ? rows.open(this::encodeUnchecked, out::notice)
        : fitting.apply(rows).open(this::encode, out::notice);
  }

  private void encode(Batch<T> batch) {
    for (int done = 0; done < batch.size(); ) {
      int from = done;
      done += emit(Filling.opening(() -> encoder.encode(batch, from)));
    }
  }

  private void encodeUnchecked(Batch<T> batch) {
    for (int done = 0; done < batch.size(); ) {
      Chunk chunk;
      try {
        chunk = encoder.encode(batch, done);
      } catch (IOException | RuntimeException foundAgainWithItsRow) {
        encoder = Filling.opening(writer::newEncoder);
        checkAndEncode(rest(batch, done));
        return;
      }
      done += emit(chunk);
    }
  }

  private void checkAndEncode(Batch<T> batch) {
    Partition<T> once =
        channel ->
            () -> {
              channel.rows(batch);
              return false;
            };
    try (Partition.Pump pump = fitting.apply(once).open(this::encode, out::notice)) {
      while (pump.step()) {}
    }
  }

  private static <T> Batch<T> rest(Batch<T> batch, int from) {
    Object[] rows = new Object[batch.size() - from];
    long[] origins = new long[rows.length];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = batch.row(from + i);
      origins[i] = batch.origin(from + i);
    }
    return new Batch<>(rows, origins, rows.length, batch.index(from));
  }

  private int emit(Chunk chunk) {
    out.addAlone(chunk, chunk.bytes().length);
    return chunk.rows();
  }
}

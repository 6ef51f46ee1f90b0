package dev.tenon.internal.stage;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.codec.ByteDecoder;
import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.internal.flow.InOrder;
import dev.tenon.internal.flow.Outbox;
import dev.tenon.internal.flow.Pace;
import dev.tenon.internal.flow.Partition;
import dev.tenon.spi.Batch;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Codecs;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Makes one feed of all a stage's, with each batch as an array of bytes, which can be kept and run
 * again.
 */
final class EncodedFeeds {
  private EncodedFeeds() {}

  /** Each must have a codec. They are still read and encoded on all threads. */
  static <O> StageRunner.Feed<byte[], O> asOne(List<StageRunner.Feed<?, O>> feeds, Pace pace) {
    List<Partition<byte[]>> encoded =
        IntStream.range(0, feeds.size())
            .mapToObj(index -> encoded(feeds.get(index), index))
            .toList();
    return new StageRunner.Feed<>(
        InOrder.of(encoded, pace),
        (batch, task) -> {
          for (int i = 0; i < batch.size(); i++) {
            ByteDecoder in = new ByteDecoder(batch.row(i));
            run(feeds.get(in.getInt()), in, task);
          }
        },
        Codecs.BYTES);
  }

  private static <R> Partition<byte[]> encoded(StageRunner.Feed<R, ?> feed, int index) {
    Codec<R> codec = requireNonNull(feed.codec());
    return feed.input()
        .into(
            channel -> {
              Outbox<byte[]> out = new Outbox<>(channel);
              ByteEncoder bytes = new ByteEncoder();
              return feed.input()
                  .open(
                      batch -> {
                        bytes.putLong(index);
                        write(batch, codec, bytes);
                        int size = bytes.size();
                        out.addAlone(bytes.take(), size);
                      },
                      out::notice);
            });
  }

  private static <R> void write(Batch<R> batch, Codec<R> codec, ByteEncoder out) {
    out.putLong(batch.size());
    out.putLong(batch.index(0));
    for (int i = 0; i < batch.size(); i++) {
      codec.write(batch.row(i), out);
      out.putLong(batch.origin(i) - (i == 0 ? 0 : batch.origin(i - 1)));
    }
  }

  private static <R, O> void run(StageRunner.Feed<R, O> feed, ByteDecoder in, StageTask<O> task) {
    Codec<R> codec = requireNonNull(feed.codec());
    Object[] rows = new Object[in.getInt()];
    long[] origins = new long[rows.length];
    long firstIndex = in.getLong();
    for (int i = 0; i < rows.length; i++) {
      rows[i] = codec.read(in);
      origins[i] = in.getLong() + (i == 0 ? 0 : origins[i - 1]);
    }
    feed.steps().accept(new Batch<>(rows, origins, rows.length, firstIndex), task);
  }
}

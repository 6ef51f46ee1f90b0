package dev.tenon.spark.internal;

import dev.tenon.TenonException;
import dev.tenon.internal.codec.ByteDecoder;
import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.internal.flow.Notice;
import dev.tenon.internal.run.StepBook;
import dev.tenon.internal.source.Origins;
import dev.tenon.internal.stage.Tally;
import dev.tenon.spi.Batch;
import dev.tenon.spi.Codec;
import java.io.IOException;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * The kinds of byte array that a partition is kept as, in the order of what they stand for. The
 * first byte says which.
 */
enum Item {
  /** A count, and then each row after its origin. */
  ROWS,
  NOTICE,
  /** What ended the partition early. It counts only if a consumer reads that far. */
  FAILURE,
  /** The tallies of its stages, and what was read from each input. */
  COUNTS;

  private static final Item[] ALL = values();

  @SuppressWarnings("EnumOrdinal") // The bytes do not outlive the run.
  ByteEncoder start() {
    ByteEncoder out = new ByteEncoder();
    out.putLong(ordinal());
    return out;
  }

  static Item of(byte[] item) {
    return ALL[new ByteDecoder(item).getInt()];
  }

  static ByteDecoder body(byte[] item) {
    ByteDecoder in = new ByteDecoder(item);
    in.getInt();
    return in;
  }

  static <T> Batch<T> readRows(byte[] item, Codec<T> codec, int most) {
    ByteDecoder in = body(item);
    int size = Math.min(most, in.getInt());
    Object[] rows = new Object[size];
    long[] origins = new long[size];
    long origin = 0;
    for (int i = 0; i < size; i++) {
      origin += in.getLong();
      origins[i] = origin;
      rows[i] = codec.read(in);
    }
    return new Batch<>(rows, origins, size, 0);
  }

  static byte[] ofNotice(NoticeId id, Notice notice, boolean withCause) {
    ByteEncoder out = NOTICE.start();
    out.putLong(id.place().rdd());
    out.putLong(id.place().partition());
    out.putLong(id.number());
    out.putBytes(withCause && notice.cause != null ? serialize(notice.cause) : new byte[0]);
    notice.write(out);
    return out.take();
  }

  static void readNotice(byte[] item, BiConsumer<NoticeId, Notice> action) {
    ByteDecoder in = body(item);
    NoticeId id = new NoticeId(new NoticeId.Place(in.getInt(), in.getInt()), in.getLong());
    byte[] cause = in.getBytes();
    action.accept(
        id, Notice.read(in, cause.length == 0 ? null : new Shipped<Throwable>(cause).get()));
  }

  static byte[] ofCounts(Origins origins, List<Tally> tallies) {
    ByteEncoder out = COUNTS.start();
    out.putBytes(Shipped.of("the counts", tallies.toArray(Tally[]::new)).bytes());
    for (Origins.Input input : origins.all()) {
      if (input.rowsRead.get() > 0) {
        out.putLong(input.number());
        out.putLong(input.rowsRead.get());
        out.putLong(input.nanos.get());
      }
    }
    return out.take();
  }

  /** A partition that runs again, for a retry or for another pass, still counts once. */
  static void readCounts(byte[] item, Origins origins, StepBook steps) {
    ByteDecoder in = body(item);
    Stream.of(new Shipped<Tally[]>(in.getBytes()).get()).forEach(steps::keep);
    while (in.hasMore()) {
      Origins.Input input = origins.numbered(in.getInt());
      input.rowsRead.accumulateAndGet(in.getLong(), Math::max);
      input.nanos.accumulateAndGet(in.getLong(), Math::max);
    }
  }

  static byte[] ofFailure(TenonException failure) {
    ByteEncoder out = FAILURE.start();
    out.putBytes(serialize(failure));
    return out.take();
  }

  static TenonException readFailure(byte[] item) {
    return new Shipped<TenonException>(body(item).getBytes()).get();
  }

  /** A user's exception may hold anything; its words and its stack always go. */
  private static byte[] serialize(Throwable thrown) {
    try {
      return Shipped.serialize(thrown);
    } catch (IOException e) {
      TenonException words =
          new TenonException(
              thrown instanceof TenonException
                  ? String.valueOf(thrown.getMessage())
                  : thrown.toString());
      words.setStackTrace(thrown.getStackTrace());
      return Shipped.of("a failure", words).bytes();
    }
  }
}

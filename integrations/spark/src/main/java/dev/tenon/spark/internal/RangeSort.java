package dev.tenon.spark.internal;

import dev.tenon.internal.codec.ByteDecoder;
import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.internal.spill.SpilledGroup;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Codecs;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import dev.tenon.spi.Plan;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;

/**
 * A stable sort across partitions. Equal rows are told apart by their position, so that even they
 * are shared out evenly.
 */
record RangeSort<T>(Codec<T> rows, Plan.Order<T> order)
    implements Codec<RangeSort.Ranked<T>>, Comparator<RangeSort.Ranked<T>>, Serializable {
  private static final int SAMPLES_PER_PARTITION = 50;

  /** A row, with its position in the input. */
  record Ranked<T>(T row, long origin, long position) {}

  /** Drops from a row what the order does not look at. */
  interface Slim<T> extends UnaryOperator<T>, Serializable {}

  /** With {@code tiesTogether}, equal rows end in one partition after all. */
  static <T> Spread<Iterator<Ranked<T>>> of(
      SparkRun run,
      PersistedRdd<T> input,
      Plan.Order<T> order,
      Slim<T> slim,
      boolean tiesTogether) {
    RangeSort<T> sort = new RangeSort<>(input.codec(), order);
    List<Ranked<T>> bounds =
        sort.bounds(run, input, slim).stream()
            .map(bound -> tiesTogether ? new Ranked<>(bound.row, 0, -1) : bound)
            .toList();
    byte[] sentBounds = sort.encode(bounds);
    Spread<Iterator<Ranked<T>>> ranked =
        input
            .rows()
            .map(
                (all, unused, index) -> {
                  AtomicLong next = new AtomicLong(SpilledGroup.firstPosition(index));
                  return Iterators.map(
                      all, each -> new Ranked<>(each.row(), each.origin(), next.getAndIncrement()));
                });
    return Exchange.of(run, ranked, sort, bounds.size() + 1, () -> sort.routeBy(sentBounds))
        .map((all, scope, unused) -> scope.sorted(all, sort, sort));
  }

  private ToIntFunction<Ranked<T>> routeBy(byte[] sentBounds) {
    List<Ranked<T>> bounds = decode(sentBounds);
    return row -> {
      int found = Collections.binarySearch(bounds, row, this);
      return found >= 0 ? found + 1 : -found - 1;
    };
  }

  /** The first row of each partition of the result but the first. */
  private List<Ranked<T>> bounds(SparkRun run, PersistedRdd<T> input, Slim<T> slim) {
    int partitions = run.sizes.partitions(input.bytes());
    if (partitions == 1) {
      return List.of();
    }
    long[] blocksBefore = new long[input.digests().size() + 1];
    for (int i = 1; i < blocksBefore.length; i++) {
      blocksBefore[i] = blocksBefore[i - 1] + input.digests().get(i - 1).blocks();
    }
    long stride =
        Math.max(1, blocksBefore[blocksBefore.length - 1] / partitions / SAMPLES_PER_PARTITION);
    JavaRDD<byte[]> sampled =
        input
            .items()
            .run(
                run.settings(),
                (items, unused, index) ->
                    List.of(encode(sample(items, index, blocksBefore[index], stride, slim)))
                        .iterator());
    List<Ranked<T>> samples =
        run.jobs.<byte[], byte[]>collect(sampled, Iterator::next).stream()
            .flatMap(some -> decode(some).stream())
            .sorted(this)
            .toList();
    int count = Math.min(partitions, samples.size());
    return IntStream.range(1, count)
        .mapToObj(i -> samples.get((int) ((long) samples.size() * i / count)))
        .toList();
  }

  /** The first row of every so many blocks, which thus stand for about equal bytes. */
  private List<Ranked<T>> sample(
      Iterator<byte[]> items, int partition, long blocksBefore, long stride, Slim<T> slim) {
    List<Ranked<T>> samples = new ArrayList<>();
    long block = blocksBefore;
    long position = SpilledGroup.firstPosition(partition);
    while (items.hasNext()) {
      byte[] item = items.next();
      if (Item.of(item) == Item.ROWS) {
        if (block++ % stride == 0) {
          samples.add(new Ranked<>(slim.apply(Item.readRows(item, rows, 1).row(0)), 0, position));
        }
        position += Item.body(item).getInt();
      }
    }
    return samples;
  }

  private byte[] encode(List<Ranked<T>> some) {
    ByteEncoder out = new ByteEncoder();
    Codecs.list(this).write(some, out);
    return out.take();
  }

  private List<Ranked<T>> decode(byte[] some) {
    return Codecs.list(this).read(new ByteDecoder(some));
  }

  @Override
  public int compare(Ranked<T> a, Ranked<T> b) {
    int byRow = order.compare(a.row, b.row);
    return byRow != 0 ? byRow : Long.compare(a.position, b.position);
  }

  @Override
  public void write(Ranked<T> ranked, Encoder out) {
    out.startObject();
    rows.write(ranked.row, out);
    out.putLong(ranked.origin);
    out.putLong(ranked.position);
  }

  @Override
  public Ranked<T> read(Decoder in) {
    return new Ranked<>(rows.read(in), in.getLong(), in.getLong());
  }
}

package dev.tenon.spark.internal;

import dev.tenon.TenonException;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.flow.Placed;
import dev.tenon.spi.Codec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;

/**
 * Partitions that have been run, and kept on the executors with their problems in place. Spark
 * makes a lost one again. Every operator that needs more than one partition starts from one of
 * these.
 */
final class PersistedRdd<T> {
  /** What all of a job's digests may bring along, and what one later request may. */
  private static final long PAGE_BYTES = 32 << 20;

  private final SparkRun run;
  private final Codec<T> codec;
  private final Digest.Wanted wanted;
  private final JavaRDD<byte[]> items;
  private final List<Digest> digests = new ArrayList<>();
  private boolean kept;

  /** No partition runs until it is filled. */
  PersistedRdd(SparkRun run, Spread<Partition<T>> rows, Codec<T> codec, Digest.Wanted wanted) {
    this.run = run;
    this.codec = codec;
    this.wanted = wanted;
    int number = run.nextRddNumber();
    int blockBytes = run.sizes.blockBytes();
    JavaRDD<byte[]> packed =
        rows.run(
            run.settings(),
            (partition, scope, index) ->
                new Packer<>(codec, blockBytes, new NoticeId.Place(number, index), scope.noticeIds)
                    .inTask(partition, scope));
    items = packed.setName("Tenon").persist(StorageLevel.MEMORY_AND_DISK());
    run.atEnd(
        () -> {
          if (!kept) {
            packed.unpersist(false);
          }
        });
  }

  /** One whose problems have reached the run. If they end it, this throws. */
  static <T> PersistedRdd<T> settled(SparkRun run, Spread<Partition<T>> rows, Codec<T> codec) {
    PersistedRdd<T> persisted = new PersistedRdd<>(run, rows, codec, Digest.Wanted.PROBLEMS).fill();
    run.ledger.drain(persisted.fetched(), unused -> {});
    return persisted;
  }

  PersistedRdd<T> fill() {
    return fill(Integer.MAX_VALUE);
  }

  /** Runs so many more partitions, but none after one that fails: no consumer gets past that. */
  PersistedRdd<T> fill(int more) {
    Digest.Wanted sent = wanted;
    long mostSent = PAGE_BYTES / items.getNumPartitions();
    int from = digests.size();
    run.jobs.<byte[], Digest>run(
        items,
        from,
        from + Math.min(more, items.getNumPartitions() - from),
        all -> Digest.of(all, sent, mostSent),
        digest -> {
          Item.readCounts(digest.counts(), run.origins, run.steps);
          digests.add(digest);
          return !digest.failed();
        });
    return this;
  }

  boolean isFilled() {
    return digests.size() == items.getNumPartitions()
        || (!digests.isEmpty() && digests.get(digests.size() - 1).failed());
  }

  List<Digest> digests() {
    return digests;
  }

  long bytes() {
    return digests.stream().mapToLong(Digest::bytes).sum();
  }

  Codec<T> codec() {
    return codec;
  }

  /** Lets it outlive the run. Spark drops it once nothing refers to it. */
  void keep() {
    kept = true;
    run.keepBroadcasts();
  }

  /** The items of the partitions that have been filled. */
  Spread<Iterator<byte[]>> items() {
    return Spread.of(items).first(digests.size());
  }

  /** Those partitions again, problems and all. */
  Spread<Partition<T>> replayed() {
    Codec<T> rows = codec;
    return items().map((all, scope, unused) -> Unpacker.inTask(all, rows, scope));
  }

  /** Their rows alone. */
  Spread<Iterator<Placed<T>>> rows() {
    Codec<T> rows = codec;
    return items()
        .map(
            (all, unusedScope, unusedIndex) ->
                Iterators.expand(
                    all,
                    (item, out) -> {
                      if (Item.of(item) == Item.ROWS) {
                        Placed.each(Item.readRows(item, rows, Integer.MAX_VALUE), out);
                      }
                    }));
  }

  Spread<Iterator<T>> values() {
    return rows().map((rows, unusedScope, unusedIndex) -> Iterators.map(rows, Placed::row));
  }

  /** What the driver wants of it, brought here a page at a time. */
  Partition<T> fetched() {
    return new Unpacker<>(fetch(), codec, (id, unused) -> run.isFirstArrival(id));
  }

  private Iterator<byte[]> fetch() {
    Queue<byte[]> ready = new ArrayDeque<>();
    return Iterators.pulling(
        ready,
        new BooleanSupplier() {
          private int partition;
          private long had;

          @Override
          public boolean getAsBoolean() {
            Digest digest = digests.get(partition);
            ready.addAll(
                had == 0 && (digest.wanted() == 0 || !digest.sent().isEmpty())
                    ? digest.sent()
                    : page(partition, had));
            had += ready.size();
            if (had >= digest.wanted()) {
              partition++;
              had = 0;
            }
            return partition < digests.size();
          }
        });
  }

  private List<byte[]> page(int partition, long skipped) {
    List<byte[]> page = new ArrayList<>();
    run.jobs.<byte[], ArrayList<byte[]>>run(
        items, partition, partition + 1, pageAfter(wanted, skipped), page::addAll);
    if (page.isEmpty()) {
      throw new TenonException(
          "a partition that Spark had to make again came out shorter: an input has changed");
    }
    return page;
  }

  @SuppressWarnings("NonApiType") // A task's result must be Serializable.
  private static Jobs.Work<byte[], ArrayList<byte[]>> pageAfter(Digest.Wanted kinds, long skipped) {
    return all -> {
      ArrayList<byte[]> page = new ArrayList<>();
      long seen = 0;
      for (long bytes = 0; bytes < PAGE_BYTES && all.hasNext(); ) {
        byte[] item = all.next();
        if (kinds.covers(item) && ++seen > skipped) {
          page.add(item);
          bytes += item.length;
        }
      }
      return page;
    };
  }
}

package dev.tenon.spark.internal;

import dev.tenon.Source;
import dev.tenon.internal.Cleanup;
import dev.tenon.internal.Failures;
import dev.tenon.internal.cluster.Cluster;
import dev.tenon.internal.codec.ByteDecoder;
import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.source.Origins;
import dev.tenon.internal.source.Reading;
import dev.tenon.internal.stage.StageRunner;
import dev.tenon.spi.Codec;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Queue;
import java.util.function.Supplier;
import org.apache.spark.broadcast.Broadcast;

/** Brings a source's rows into tasks: by reading them there, or else through the driver. */
record Sources(SparkRun run) {
  /** The driver holds one such partition at a time. */
  private static final long LARGEST_UPLOAD = 32 << 20;

  /** One partition of a source, for a stage that may take it as columns, or for anything else. */
  interface Opened<T> {
    Partition<T> records();

    default <O> StageRunner.Feed<?, O> feed(StageRunner<T, O> runner) {
      return runner.feed(records());
    }

    static <T> Opened<T> of(Reading<T> reading) {
      return new Opened<>() {
        @Override
        public Partition<T> records() {
          return reading.records(null);
        }

        @Override
        public <O> StageRunner.Feed<?, O> feed(StageRunner<T, O> runner) {
          return runner.feed(reading);
        }
      };
    }
  }

  /** The codec is asked for only if the rows must go through the driver. */
  <T> Spread<Opened<T>> open(Source<T> source, Supplier<Codec<T>> codec) {
    if (source instanceof DatasetSource<T> dataset) {
      return dataset.open(run);
    }
    List<Source.Split<T>> splits = splitsOf(source);
    if (splits.isEmpty()) {
      return opened(run.nothing());
    }
    return splits.stream().allMatch(Serializable.class::isInstance)
        ? inTasks(splits)
        : opened(uploaded(splits, codec.get()));
  }

  static <T> Spread<Opened<T>> opened(Spread<Partition<T>> partitions) {
    return partitions.map((partition, unusedScope, unusedIndex) -> () -> partition);
  }

  /** A source's rows in the driver, for a run that has no steps. */
  <T> Partition<T> readHere(Source<T> source) {
    List<Partition<T>> splits =
        splitsOf(source).stream()
            .map(split -> new Reading<>(split, register(split), false).records(null))
            .toList();
    return Partition.inTurn(splits);
  }

  private <T> List<Source.Split<T>> splitsOf(Source<T> source) {
    try {
      return run.splitsOf(source);
    } catch (Exception e) {
      throw Failures.unreadable("the source", e);
    }
  }

  private Origins.Input register(Source.Split<?> split) {
    return split instanceof Cluster.Portable<?> portable
        ? run.origins.register(split, portable::linesBefore)
        : run.origins.register(split);
  }

  private <T> Spread<Opened<T>> inTasks(List<Source.Split<T>> splits) {
    int first = splits.stream().map(this::register).toList().get(0).number();
    return run.spread(splits.stream().map(split -> Shipped.of(split.name(), split)).toList())
        .map((split, scope, index) -> arrive(split, scope.origins.numbered(first + index)));
  }

  private static <T> Opened<T> arrive(Source.Split<T> split, Origins.Input input) {
    try {
      return Opened.of(
          new Reading<>(
              split instanceof Cluster.Portable<T> portable ? portable.arrive() : split,
              input,
              false));
    } catch (IOException e) {
      throw Failures.unreadable(split.name(), e);
    }
  }

  /** Spark keeps each partition in the driver's memory or on its disk, until a task fetches it. */
  private <T> Spread<Partition<T>> uploaded(List<Source.Split<T>> splits, Codec<T> codec) {
    int rdd = run.nextRddNumber();
    Upload upload = new Upload(run);
    List<Origins.Input> inputs = splits.stream().map(this::register).toList();
    for (int i = 0; i < splits.size() && !upload.hasFailed; i++) {
      Packer<T> packer =
          new Packer<>(codec, run.sizes.blockBytes(), new NoticeId.Place(rdd, i), new HashMap<>());
      Partition<T> rows = new Reading<>(splits.get(i), inputs.get(i), false).records(null);
      try {
        packer.inDriver(rows, run.ledger::tick).forEachRemaining(upload::add);
      } catch (Throwable failure) {
        Cleanup.after(failure, packer::close);
        throw failure;
      }
    }
    // The RDD must hold the broadcasts themselves, as Spark drops any that nothing refers to.
    List<Broadcast<byte[]>> sent = upload.finish();
    return run.spread(Collections.nCopies(sent.size(), Shipped.of("nothing", 0)))
        .map(
            (unused, scope, index) -> {
              ByteDecoder in = new ByteDecoder(sent.get(index).value());
              Queue<byte[]> ready = new ArrayDeque<>();
              return Unpacker.inTask(
                  Iterators.pulling(ready, () -> in.hasMore() && ready.add(in.getBytes())),
                  codec,
                  scope);
            });
  }

  private static final class Upload {
    private final SparkRun run;
    private final List<Broadcast<byte[]>> partitions = new ArrayList<>();
    private final ByteEncoder items = new ByteEncoder();
    private long sentBytes;
    private boolean hasFailed;

    Upload(SparkRun run) {
      this.run = run;
    }

    void add(byte[] item) {
      if (items.size() >= Math.min(LARGEST_UPLOAD, run.sizes.pieceBytes(sentBytes / 4))) {
        send();
      }
      items.putBytes(item);
      hasFailed |= Item.of(item) == Item.FAILURE;
    }

    private void send() {
      sentBytes += items.size();
      partitions.add(run.broadcast(items.take()));
    }

    List<Broadcast<byte[]>> finish() {
      send();
      return partitions;
    }
  }
}

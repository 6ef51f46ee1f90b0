package dev.tenon.spark.internal;

import dev.tenon.TenonException;
import dev.tenon.internal.cluster.Cluster;
import dev.tenon.internal.cluster.FileStore;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.format.Versions;
import dev.tenon.internal.plan.Sharing;
import dev.tenon.internal.run.Execution;
import dev.tenon.internal.run.Ledger;
import dev.tenon.internal.run.StepBook;
import dev.tenon.internal.source.Origins;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/** The driver's side of one run: what its jobs share, and what it holds on the cluster. */
final class SparkRun implements Cluster {
  final Origins origins;
  final Sharing sharing;
  final StepBook steps;
  final Ledger ledger;
  final Sizes sizes;
  final Jobs jobs;

  /** For hashing keys alike on every executor, in a way that nobody can foresee. */
  final long seed = new SplittableRandom().nextLong();

  private final SparkOptions options;
  private final Versions versions;
  private final JavaSparkContext context;
  private final List<Runnable> atEnd = new ArrayList<>();
  private final Map<NoticeId.Place, Long> noticesSeen = new HashMap<>();
  private @Nullable FileStore files;
  private int rddCount;
  private boolean keepsBroadcasts;

  SparkRun(SparkOptions options, Execution execution) {
    this.options = options;
    origins = execution.origins;
    versions = execution.versions;
    sharing = execution.sharing;
    steps = execution.steps;
    ledger = execution.ledger;
    context = JavaSparkContext.fromSparkContext(options.session().sparkContext());
    if (context.sc().isStopped()) {
      throw new TenonException("the Spark session has been stopped");
    }
    sizes = Sizes.of(options.session().sessionState().conf(), context.defaultParallelism());
    jobs = new Jobs(context, ledger);
  }

  /** For tasks that may meet any of the inputs that are known by now. */
  TaskScope.Settings settings() {
    int slots =
        context.isLocal()
            ? sizes.parallelism()
            : context.sc().conf().getInt("spark.executor.cores", 0);
    return new TaskScope.Settings(origins.known(), options.taskMemory(), slots);
  }

  int nextRddNumber() {
    return rddCount++;
  }

  /**
   * A notice comes along every branch that shares its rows, and each reads those from the start.
   */
  boolean isFirstArrival(NoticeId id) {
    boolean first = id.number() >= noticesSeen.getOrDefault(id.place(), 0L);
    if (first) {
      noticesSeen.put(id.place(), id.number() + 1);
    }
    return first;
  }

  /** A partition for each value, of which there must be one at least. */
  <V> Spread<V> spread(List<Shipped<V>> values) {
    return Spread.of(parallelize(values))
        .map((one, unusedScope, unusedIndex) -> new Shipped<V>(one.next()).get());
  }

  /** One partition, with no rows. */
  <T> Spread<Partition<T>> nothing() {
    return spread(List.of(Shipped.of("nothing", 0)))
        .map((unusedValue, unusedScope, unusedIndex) -> unusedOut -> () -> false);
  }

  private JavaRDD<byte[]> parallelize(List<? extends Shipped<?>> values) {
    return context.parallelize(values.stream().map(Shipped::bytes).toList(), values.size());
  }

  <V> Broadcast<V> broadcast(V value) {
    Broadcast<V> sent = context.broadcast(value);
    atEnd(
        () -> {
          if (!keepsBroadcasts) {
            sent.destroy(false);
          }
        });
    return sent;
  }

  /** For a result that outlives the run, and may have to be made again. */
  void keepBroadcasts() {
    keepsBroadcasts = true;
  }

  void atEnd(Runnable release) {
    atEnd.add(release);
  }

  void close() {
    if (!context.sc().isStopped()) {
      atEnd.forEach(Runnable::run);
    }
    atEnd.clear();
  }

  @Override
  public FileStore files() {
    if (files == null) {
      files =
          new HadoopStore(
              broadcast(
                  new SerializableConfiguration(options.session().sessionState().newHadoopConf())));
    }
    return files;
  }

  @Override
  public Versions versions() {
    return versions;
  }

  @Override
  public long pieceBytes(long totalBytes) {
    return sizes.pieceBytes(totalBytes);
  }

  @Override
  public <R extends Serializable> List<R> run(List<? extends Job<R>> work) {
    return work.isEmpty()
        ? List.of()
        : jobs.collect(
            parallelize(work.stream().map(job -> Shipped.of("a format", job)).toList()),
            one -> new Shipped<Job<R>>(one.next()).get().call());
  }
}

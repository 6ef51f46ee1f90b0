package dev.tenon.spark.internal;

import dev.tenon.TenonException;
import dev.tenon.internal.Failures;
import dev.tenon.internal.run.Ledger;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.spark.SimpleFutureAction;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Function1;
import scala.Option;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/** Runs Spark jobs, while the caller's thread tells of progress and notices an interrupt. */
record Jobs(JavaSparkContext context, Ledger ledger) {
  private static final long PATIENCE_MILLIS = 100;

  /** What a task makes of its partition. */
  interface Work<E, R extends Serializable> extends Serializable {
    R apply(Iterator<E> elements) throws IOException;
  }

  /** Results travel as bytes, so that they do not depend on the session's serializer. */
  private record InTask<E>(Work<E, ?> work)
      implements Function1<scala.collection.Iterator<E>, byte[]>, Serializable {
    @Override
    public byte[] apply(scala.collection.Iterator<E> elements) {
      try {
        return Shipped.serialize(work.apply(CollectionConverters.asJava(elements)));
      } catch (IOException e) {
        throw Failures.unreadable("the source", e);
      }
    }
  }

  /** The result of every partition. */
  <E, R extends Serializable> List<R> collect(JavaRDD<E> data, Work<E, R> work) {
    List<R> results = new ArrayList<>();
    run(data, 0, data.getNumPartitions(), work, results::add);
    return results;
  }

  /** Gives the results of some partitions in their order, for as long as more are wanted. */
  <E, R extends Serializable> void run(
      JavaRDD<E> data, int from, int to, Work<E, R> work, Predicate<R> wantsMore) {
    Map<Object, byte[]> results = new ConcurrentHashMap<>();
    Semaphore news = new Semaphore(0);
    SimpleFutureAction<BoxedUnit> job =
        context
            .sc()
            .submitJob(
                data.rdd(),
                new InTask<>(work),
                CollectionConverters.asScala(
                        IntStream.range(from, to).<Object>mapToObj(i -> i).toList())
                    .toSeq(),
                (index, result) -> {
                  results.put(index, result);
                  news.release();
                  return BoxedUnit.UNIT;
                },
                () -> BoxedUnit.UNIT);
    int next = 0;
    try {
      while (next < to - from) {
        ledger.tick();
        boolean ended = job.isCompleted();
        byte[] result = results.remove(next);
        if (result != null) {
          next++;
          if (!wantsMore.test(new Shipped<R>(result).get())) {
            return;
          }
        } else if (ended) {
          throw explain(job.value().get().failed().get());
        } else {
          await(news);
        }
      }
    } finally {
      if (next < to - from) {
        job.cancel(Option.apply("the run has ended"));
      }
    }
  }

  private static void await(Semaphore news) {
    try {
      boolean unused = news.tryAcquire(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Tenon's own message, where Spark has wrapped one. */
  private static TenonException explain(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof TenonException own) {
        return new TenonException(String.valueOf(own.getMessage()), failure);
      }
    }
    return new TenonException(
        "a Spark job failed: "
            + String.valueOf(failure.getMessage()).lines().findFirst().orElse(""),
        failure);
  }
}

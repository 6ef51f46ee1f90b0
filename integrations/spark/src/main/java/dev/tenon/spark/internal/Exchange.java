package dev.tenon.spark.internal;

import dev.tenon.internal.codec.ByteDecoder;
import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.spi.Codec;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Queue;
import java.util.function.ToIntFunction;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;

/** A shuffle of blocks of encoded values. They arrive in no order. */
final class Exchange<V> {
  private static final int MOST_WAITING_BYTES = 4 << 20;

  private final Codec<V> codec;
  private final Map<Integer, ByteEncoder> waiting = new HashMap<>();
  private final Queue<Tuple2<Integer, byte[]>> ready = new ArrayDeque<>();
  private long waitingBytes;

  /** Makes, in a task, what gives each value's partition. */
  interface Routes<V> extends Serializable {
    ToIntFunction<V> make();
  }

  private Exchange(Codec<V> codec) {
    this.codec = codec;
  }

  static <V> Spread<Iterator<V>> of(
      SparkRun run, Spread<Iterator<V>> values, Codec<V> codec, int partitions, Routes<V> routes) {
    JavaRDD<Tuple2<Integer, byte[]>> sent =
        values.run(
            run.settings(),
            (all, scope, unused) -> new Exchange<>(codec).blocks(all, routes.make(), scope));
    return Spread.of(
            JavaPairRDD.fromJavaRDD(sent).partitionBy(new HashPartitioner(partitions)).values())
        .map(
            (blocks, unusedScope, unusedIndex) ->
                Iterators.expand(
                    blocks,
                    (block, out) -> {
                      for (ByteDecoder in = new ByteDecoder(block); in.hasMore(); ) {
                        out.accept(codec.read(in));
                      }
                    }));
  }

  private Iterator<Tuple2<Integer, byte[]>> blocks(
      Iterator<V> values, ToIntFunction<V> route, TaskScope scope) {
    return Iterators.pulling(
        ready,
        () -> {
          scope.stopIfKilled();
          while (waitingBytes < MOST_WAITING_BYTES && values.hasNext()) {
            V value = values.next();
            ByteEncoder out =
                waiting.computeIfAbsent(route.applyAsInt(value), unused -> new ByteEncoder());
            waitingBytes -= out.size();
            codec.write(value, out);
            waitingBytes += out.size();
          }
          waiting.forEach((partition, out) -> ready.add(new Tuple2<>(partition, out.take())));
          waiting.clear();
          waitingBytes = 0;
          return values.hasNext();
        });
  }
}

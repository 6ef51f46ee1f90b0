package dev.tenon.internal.flow;

import dev.tenon.spi.Codec;
import java.util.Collections;
import java.util.Iterator;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What an operator that needed its whole input has to give. It lets go of that once it has been
 * read, as the partitions that were chained to it live on.
 */
public final class Outflow<V, T> implements Partition<T> {
  private final int valuesPerStep;
  private final @Nullable Codec<T> codec;
  private final BiConsumer<V, Outbox<T>> emit;
  private Iterator<V> values;
  private Runnable release;

  private Outflow(
      Iterator<V> values,
      int valuesPerStep,
      @Nullable Codec<T> codec,
      BiConsumer<V, Outbox<T>> emit,
      Runnable release) {
    this.values = values;
    this.valuesPerStep = valuesPerStep;
    this.codec = codec;
    this.emit = emit;
    this.release = release;
  }

  public static <V, T> Partition<T> of(
      Iterator<V> values,
      int valuesPerStep,
      @Nullable Codec<T> codec,
      BiConsumer<V, Outbox<T>> emit,
      Runnable release) {
    return new Outflow<>(values, valuesPerStep, codec, emit, release);
  }

  @Override
  public Pump open(Channel<T> channel) {
    Outbox<T> out = new Outbox<>(channel, codec);
    return new Pump() {
      @Override
      public boolean step() {
        long batches = out.batches();
        for (int i = 0; i < valuesPerStep && out.batches() == batches && values.hasNext(); i++) {
          emit.accept(values.next(), out);
        }
        out.flush();
        return values.hasNext();
      }

      @Override
      public void close() {
        release.run();
        values = Collections.emptyIterator();
        release = () -> {};
      }
    };
  }
}

package dev.tenon.spark.internal;

import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Iterators that hold no more than one step's values. A stream's own would hold a whole flatMap.
 */
final class Iterators {
  private Iterators() {}

  /** The values that a step adds to a queue. It says whether it may add more. */
  static <V> Iterator<V> pulling(Queue<V> ready, BooleanSupplier step) {
    return new Iterator<>() {
      private boolean more = true;

      @Override
      public boolean hasNext() {
        while (ready.isEmpty() && more) {
          more = step.getAsBoolean();
        }
        return !ready.isEmpty();
      }

      @Override
      public V next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return ready.remove();
      }
    };
  }

  /** Any number of results for each value. */
  static <V, R> Iterator<R> expand(Iterator<V> values, BiConsumer<V, Consumer<R>> expand) {
    Queue<R> ready = new ArrayDeque<>();
    Consumer<R> add = ready::add;
    return pulling(
        ready,
        () -> {
          boolean more = values.hasNext();
          if (more) {
            expand.accept(values.next(), add);
          }
          return more;
        });
  }

  static <V, R> Iterator<R> map(Iterator<V> values, Function<V, R> function) {
    return expand(values, (value, out) -> out.accept(function.apply(value)));
  }

  /** The same values, with something to do after the last. */
  static <V> Iterator<V> then(Iterator<V> values, Runnable atEnd) {
    Queue<V> ready = new ArrayDeque<>();
    return pulling(
        ready,
        () -> {
          if (values.hasNext()) {
            return ready.add(values.next());
          }
          atEnd.run();
          return false;
        });
  }
}

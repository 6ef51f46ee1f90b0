package dev.tenon.spi;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * One loop over a list. It goes through an {@code ArrayList} by index, as that list's own iterator
 * costs a small mapper a tenth of its time. The JIT compiler makes no object of it.
 */
@SuppressWarnings("IterableAndIterator") // Generated code uses each for a single loop.
final class Elements<T extends @Nullable Object> implements Iterable<T>, Iterator<T> {
  private final @Nullable ArrayList<T> indexed;
  private final @Nullable Iterator<T> other;
  private final int size;
  private int next;

  Elements(Iterable<T> list) {
    indexed = list.getClass() == ArrayList.class ? (ArrayList<T>) list : null;
    other = indexed == null ? list.iterator() : null;
    size = indexed == null ? 0 : indexed.size();
  }

  @Override
  public Iterator<T> iterator() {
    return this;
  }

  @Override
  public boolean hasNext() {
    return other == null ? next < size : other.hasNext();
  }

  @Override
  public T next() {
    return other == null ? requireNonNull(indexed).get(next++) : other.next();
  }
}

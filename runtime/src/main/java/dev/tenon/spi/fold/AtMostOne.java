package dev.tenon.spi.fold;

import java.util.AbstractList;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * A list of one value or none. As both are one class, the JIT compiler can remove it and its
 * iterator from a join's loop.
 */
final class AtMostOne<T> extends AbstractList<T> implements RandomAccess {
  private final @Nullable T value;

  AtMostOne(@Nullable T value) {
    this.value = value;
  }

  @Override
  public int size() {
    return value == null ? 0 : 1;
  }

  @Override
  public T get(int index) {
    Objects.checkIndex(index, size());
    return Objects.requireNonNull(value);
  }

  @Override
  public Iterator<T> iterator() {
    return new Once<>(value);
  }

  private static final class Once<T> implements Iterator<T> {
    private @Nullable T next;

    Once(@Nullable T next) {
      this.next = next;
    }

    @Override
    public boolean hasNext() {
      return next != null;
    }

    @Override
    public T next() {
      T value = next;
      if (value == null) {
        throw new NoSuchElementException();
      }
      next = null;
      return value;
    }
  }
}

package dev.tenon.spi.fold;

import dev.tenon.internal.disk.Workspace;
import dev.tenon.spi.Decoder;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;

/**
 * Keeps the rows of a join's other side by their keys, in order. They lie in flat arrays, and a row
 * is an object only while it is looked at. A group that is too large for that has a list on disk.
 *
 * @param <T> the row
 */
public final class Matches<T> extends Keeper<Matches<T>, List<T>, T> {
  private static final int FIRST = 0;
  private static final int LAST = 1;
  private static final int COUNT = 2;
  private static final int CELLS = 3;

  private final RowLayout<T> layout;
  private FlatRows<T> rows;

  /** For each group: its first row, its last, and how many it has here. */
  private int[] chains = {};

  private boolean hasOverflowed;

  /** One with room for no group, until a state {@linkplain Groups#track tracks} it. */
  public Matches(RowLayout<T> layout) {
    this.layout = layout;
    rows = new FlatRows<>(layout);
  }

  /** Appends a row to a group's. */
  public void add(int group, T row) {
    List<T> onDisk = hasOverflowed ? stored(group) : null;
    if (onDisk != null) {
      onDisk.add(row);
      return;
    }
    chain(group, rows.add(row));
    if (layout.objectCount > 0) {
      gained(row);
    } else {
      valueWeight += rows.bytesPerRow();
    }
  }

  private void chain(int group, int row) {
    int at = CELLS * group;
    if (chains[at + COUNT]++ == 0) {
      chains[at + FIRST] = row;
    } else {
      rows.link(chains[at + LAST], row);
    }
    chains[at + LAST] = row;
  }

  /** A view of a group's rows, to be gone through. A group of -1 has none. */
  public List<T> get(int group) {
    List<T> onDisk = hasOverflowed && group >= 0 ? stored(group) : null;
    if (onDisk != null) {
      return onDisk;
    }
    int count = group < 0 ? 0 : chains[CELLS * group + COUNT];
    return new Chain<>(rows, count == 0 ? FlatRows.NONE : chains[CELLS * group + FIRST], count);
  }

  private static final class Chain<T> extends AbstractList<T> {
    private final FlatRows<T> rows;
    private final int first;
    private final int size;

    Chain(FlatRows<T> rows, int first, int size) {
      this.rows = rows;
      this.first = first;
      this.size = size;
    }

    @Override
    public int size() {
      return size;
    }

    @Override
    public T get(int index) {
      int row = first;
      for (int left = Objects.checkIndex(index, size); left > 0; left--) {
        row = rows.next(row);
      }
      return rows.get(row);
    }

    @Override
    public Iterator<T> iterator() {
      return new Cursor<>(rows, first);
    }
  }

  private static final class Cursor<T> implements Iterator<T> {
    private final FlatRows<T> rows;
    private int row;

    Cursor(FlatRows<T> rows, int row) {
      this.rows = rows;
      this.row = row;
    }

    @Override
    public boolean hasNext() {
      return row != FlatRows.NONE;
    }

    @Override
    public T next() {
      if (row == FlatRows.NONE) {
        throw new NoSuchElementException();
      }
      T value = rows.get(row);
      row = rows.next(row);
      return value;
    }
  }

  @Override
  void merge(int group, Matches<T> later, int laterGroup) {
    if (hasOverflowed || later.hasOverflowed) {
      absorb(group, later.get(laterGroup));
      return;
    }
    int count = later.chains[CELLS * laterGroup + COUNT];
    for (int i = 0, row = later.chains[CELLS * laterGroup + FIRST];
        i < count;
        i++, row = later.rows.next(row)) {
      chain(group, rows.add(later.rows, row));
    }
    valueWeight +=
        count == 0 ? 0 : (long) Math.ceil((double) later.valueWeight / later.rows.size() * count);
  }

  @Override
  void absorb(int group, List<T> later) {
    for (T row : later) {
      add(group, row);
    }
  }

  @Override
  ValueWriter values(int group) {
    return ValueWriter.of(get(group), codec()::write);
  }

  @Override
  void readValue(int group, Decoder in) {
    add(group, codec().read(in));
  }

  @Override
  void overflow(int group, Workspace workspace) {
    store(group, onDisk(get(group), workspace));
    hasOverflowed = true;
    int at = CELLS * group;
    // A group overflows while it is read back, and so its rows are the last.
    if (chains[at + COUNT] > 0 && chains[at + FIRST] + chains[at + COUNT] == rows.size()) {
      rows.truncate(chains[at + FIRST]);
    }
    chains[at + COUNT] = 0;
  }

  @Override
  void clear(int group) {
    super.clear(group);
    chains[CELLS * group + COUNT] = 0;
  }

  @Override
  void resize(int capacity) {
    super.resize(capacity);
    chains = Arrays.copyOf(chains, Math.multiplyExact(CELLS, capacity));
    if (capacity == 0) {
      rows = new FlatRows<>(layout);
      hasOverflowed = false;
    }
  }

  @Override
  long touch(int[] groups, int count) {
    long touched = 0;
    for (int i = 0; i < count; i++) {
      int at = CELLS * groups[i];
      touched += chains[at + COUNT] == 0 ? 0 : rows.next(chains[at + FIRST]);
    }
    return touched;
  }

  @Override
  int bytesPerGroup() {
    return super.bytesPerGroup() + CELLS * Integer.BYTES;
  }

  @Override
  int bytesPerObject() {
    return 48;
  }
}

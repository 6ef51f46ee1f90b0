package dev.tenon.spi.fold;

import dev.tenon.internal.codec.KeyBytes;
import dev.tenon.internal.disk.DiskList;
import dev.tenon.internal.disk.RangeTree;
import dev.tenon.internal.disk.RangeTree.Entry;
import dev.tenon.internal.disk.Sorter;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.spi.Decoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The other side of a join on a range, which is searched by a key and two bounds. All keys are in
 * the one group of a state that has none, so that a search on disk never reads all rows of a key.
 *
 * @param <T> the value
 */
public final class RangeIndex<T> extends Keeper<RangeIndex<T>, List<Entry<T>>, T> {
  private static final int ENTRY_BYTES = 72;
  private static final int MOST_SORTED_IN_PLACE = 4096;
  private static final byte[] NO_KEY = {};

  private final Comparator<T> first;
  private final Comparator<T> second;
  private @Nullable Workspace workspace;
  private volatile @Nullable RangeTree<T> tree;

  /** Takes an order for each bound, in which the values that are within it come first. */
  public RangeIndex(Comparator<T> first, Comparator<T> second) {
    this.first = first;
    this.second = second;
  }

  /** Keeps a value under a key in canonical form, which is null if the join has none. */
  public void add(int group, @Nullable Object key, T value) {
    append(group, bytesOf(key), value);
  }

  private static byte[] bytesOf(@Nullable Object key) {
    return key == null ? NO_KEY : KeyBytes.of(key);
  }

  private void append(int group, byte[] key, T value) {
    List<Entry<T>> entries = entries(group);
    entries.add(new Entry<>(key, value, entries.size()));
    if (workspace == null) {
      gained(value);
      valueWeight += ENTRY_BYTES + key.length;
    }
  }

  private List<Entry<T>> entries(int group) {
    List<Entry<T>> entries = stored(group);
    return entries == null ? store(group, new ArrayList<>()) : entries;
  }

  /**
   * A key's values within both bounds: the nearest to the first bound first, and of those the
   * latest.
   */
  public Iterable<T> nearest(
      int group, @Nullable Object key, Predicate<T> withinFirst, Predicate<T> withinSecond) {
    return () -> valuesOf(tree(group).search(bytesOf(key), withinFirst, withinSecond), () -> {});
  }

  /** The same values, in the order in which they were added. */
  public Iterable<T> get(
      int group, @Nullable Object key, Predicate<T> withinFirst, Predicate<T> withinSecond) {
    return () -> byPosition(tree(group).search(bytesOf(key), withinFirst, withinSecond));
  }

  private Iterator<T> byPosition(Iterator<Entry<T>> found) {
    Comparator<Entry<T>> order = Comparator.comparingLong(Entry::position);
    List<Entry<T>> held = new ArrayList<>();
    while (found.hasNext() && (workspace == null || held.size() < MOST_SORTED_IN_PLACE)) {
      held.add(found.next());
    }
    if (workspace == null || !found.hasNext()) {
      held.sort(order);
      return valuesOf(held.iterator(), () -> {});
    }
    Workspace own = workspace.part();
    Sorter<Entry<T>> sorter = new Sorter<>(own, Entry.codec(codec()), order);
    held.forEach(sorter::add);
    found.forEachRemaining(sorter::add);
    return valuesOf(sorter.sorted(), own::close);
  }

  private static <T> Iterator<T> valuesOf(Iterator<Entry<T>> entries, Runnable atEnd) {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        if (!entries.hasNext()) {
          atEnd.run();
          return false;
        }
        return true;
      }

      @Override
      public T next() {
        return entries.next().value();
      }
    };
  }

  private RangeTree<T> tree(int group) {
    RangeTree<T> built = tree;
    return built != null ? built : build(group);
  }

  private synchronized RangeTree<T> build(int group) {
    RangeTree<T> built = tree;
    if (built == null) {
      List<Entry<T>> entries = entries(group);
      if (workspace == null) {
        entries.sort(Entry.by(first));
        built = new RangeTree<>(entries.iterator(), second);
      } else {
        Sorter<Entry<T>> sorter = new Sorter<>(workspace, Entry.codec(codec()), Entry.by(first));
        entries.forEach(sorter::add);
        built = new RangeTree<>(sorter.sorted(), second, codec(), workspace.newFile());
        sorter.close();
      }
      tree = built;
    }
    return built;
  }

  @Override
  void absorb(int group, List<Entry<T>> later) {
    later.forEach(entry -> append(group, entry.key(), entry.value()));
  }

  @Override
  ValueWriter values(int group) {
    return ValueWriter.of(
        entries(group),
        (entry, out) -> {
          out.putBytes(entry.key());
          codec().write(entry.value(), out);
        });
  }

  @Override
  void readValue(int group, Decoder in) {
    append(group, in.getBytes(), codec().read(in));
  }

  @Override
  void overflow(int group, Workspace workspace) {
    this.workspace = workspace;
    store(group, DiskList.of(entries(group), workspace, Entry.codec(codec())));
    valueWeight = 0;
  }

  @Override
  int bytesPerObject() {
    return 48;
  }
}

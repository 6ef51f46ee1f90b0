package dev.tenon.internal.disk;

import dev.tenon.TenonException;
import dev.tenon.internal.codec.ByteDecoder;
import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.spi.Codec;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A list in a temporary file, which can only grow. It is quick to go through, and to read near the
 * few places that were read last. Thread-safe.
 */
public final class DiskList<T> extends AbstractList<T> {
  private static final int CACHED_BLOCKS = 16;

  private final Workspace workspace;
  private final Codec<T> codec;
  private final SpillFile file;
  private final List<Page> pages = new ArrayList<>();
  private final ByteEncoder unwritten = new ByteEncoder();

  /** In the order of their last use. */
  private final Map<Page, List<T>> cache = new LinkedHashMap<>(CACHED_BLOCKS, 0.75f, true);

  private long cachedBytes;
  private int written;
  private int size;

  /** The values from one index up to another. */
  private record Page(int from, int to, SpillFile.Block block) {}

  public DiskList(Workspace workspace, Codec<T> codec) {
    this.workspace = workspace;
    this.codec = codec;
    file = workspace.newFile();
  }

  /** These values on disk. A list that is there already is given as it is. */
  public static <T> DiskList<T> of(List<T> values, Workspace workspace, Codec<T> codec) {
    if (values instanceof DiskList<T> stored) {
      return stored;
    }
    DiskList<T> stored = new DiskList<>(workspace, codec);
    stored.addAll(values);
    return stored;
  }

  @Override
  public synchronized boolean add(T value) {
    if (size == Integer.MAX_VALUE) {
      throw new TenonException(
          "one key has more than " + size + " rows; divide them by more fields");
    }
    codec.write(value, unwritten);
    size++;
    if (unwritten.size() >= workspace.blockBytes()) {
      flush();
    }
    return true;
  }

  private void flush() {
    pages.add(new Page(written, size, file.append(unwritten.take())));
    written = size;
  }

  @Override
  public synchronized int size() {
    return size;
  }

  @Override
  public synchronized T get(int index) {
    Page page = pageOf(index);
    List<T> values = cache.get(page);
    if (values == null) {
      // A block is at least as long as its last value, which may be of any length.
      Iterator<Page> oldest = cache.keySet().iterator();
      while (cache.size() >= CACHED_BLOCKS
          || (cache.size() > 1 && cachedBytes > 2L * CACHED_BLOCKS * workspace.blockBytes())) {
        cachedBytes -= oldest.next().block.length();
        oldest.remove();
      }
      values = read(page);
      cache.put(page, values);
      cachedBytes += page.block.length();
    }
    return values.get(index - page.from);
  }

  private synchronized Page pageOf(int index) {
    if (Objects.checkIndex(index, size) >= written) {
      flush();
    }
    int low = 0;
    for (int high = pages.size() - 1; low < high; ) {
      int middle = (low + high) >>> 1;
      if (pages.get(middle).to <= index) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return pages.get(low);
  }

  private List<T> read(Page page) {
    ByteDecoder in = page.block.read();
    List<T> values = new ArrayList<>(page.to - page.from);
    for (int i = page.from; i < page.to; i++) {
      values.add(codec.read(in));
    }
    return values;
  }

  @Override
  public Iterator<T> iterator() {
    return new Iterator<>() {
      private final int end = size();
      private Iterator<T> page = Collections.emptyIterator();
      private int next;

      @Override
      public boolean hasNext() {
        return next < end;
      }

      @Override
      public T next() {
        if (!page.hasNext()) {
          page = read(pageOf(next)).iterator();
        }
        next++;
        return page.next();
      }
    };
  }

  /** The first values in a stable order, as a new list that takes this one's place. */
  public DiskList<T> sorted(Comparator<T> order, long limit) {
    Sorter<T> sorter = new Sorter<>(workspace, codec, order);
    forEach(sorter::add);
    file.close();
    DiskList<T> sorted = new DiskList<>(workspace, codec);
    for (Iterator<T> rest = sorter.sorted(); sorted.size() < limit && rest.hasNext(); ) {
      sorted.add(rest.next());
    }
    sorter.close();
    return sorted;
  }
}

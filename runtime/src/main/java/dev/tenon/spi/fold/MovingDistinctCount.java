package dev.tenon.spi.fold;

import dev.tenon.internal.codec.KeyBytes;
import dev.tenon.internal.codec.Weigher;
import dev.tenon.internal.disk.DiskSet;
import dev.tenon.internal.disk.Workspace;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Counts the different keys in a window's frame. It has one group, which is never merged. */
public final class MovingDistinctCount extends ObjectAccumulator<MovingDistinctCount, Object> {
  private static final int ENTRY_BYTES = 80;

  private final Map<Object, Integer> counts = new HashMap<>();
  private @Nullable DiskSet stored;
  private @Nullable Weigher weigher;

  /** One with no key. */
  public MovingDistinctCount() {}

  /** Takes a key in canonical form. */
  public void add(int group, Object key) {
    if (stored != null) {
      stored.add(KeyBytes.of(key), 1);
    } else if (counts.merge(key, 1, Integer::sum) == 1) {
      valueWeight += weightOf(key);
    }
  }

  /** Takes away a key that has left the frame. */
  public void remove(int group, Object key) {
    if (stored != null) {
      stored.add(KeyBytes.of(key), -1);
    } else if (counts.computeIfPresent(key, (unused, count) -> count == 1 ? null : count - 1)
        == null) {
      valueWeight -= weightOf(key);
    }
  }

  /** How many keys the frame has. */
  public long count(int group) {
    return stored == null ? counts.size() : stored.size();
  }

  private long weightOf(Object key) {
    if (weigher == null) {
      return 0;
    }
    KeyBytes.write(key, weigher);
    return ENTRY_BYTES + weigher.take();
  }

  @Override
  void overflow(int group, Workspace workspace) {
    if (stored == null) {
      DiskSet set = new DiskSet(workspace);
      counts.forEach((key, count) -> set.add(KeyBytes.of(key), count));
      counts.clear();
      stored = set;
      valueWeight = 0;
    }
  }

  @Override
  void absorb(int group, Object later) {
    throw new IllegalStateException("a frame is one task's own");
  }

  @Override
  void weighBy(Weigher weigher) {
    this.weigher = weigher;
  }

  @Override
  int bytesPerObject() {
    return 0;
  }
}

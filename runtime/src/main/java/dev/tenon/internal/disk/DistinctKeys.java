package dev.tenon.internal.disk;

import dev.tenon.spi.Codecs;
import java.util.Arrays;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * Counts the different keys among any number. Until the first count they are only sorted. Keys that
 * come after it, as in a running count, are looked up one by one, which is slower.
 */
public final class DistinctKeys {
  private final Workspace workspace;
  private final Sorter<byte[]> uncounted;
  private @Nullable DiskList<byte[]> counted;
  private @Nullable DiskSet running;

  public DistinctKeys(Workspace workspace) {
    this.workspace = workspace;
    uncounted = new Sorter<>(workspace, Codecs.BYTES, Arrays::compare);
  }

  public void add(byte[] key) {
    if (counted == null) {
      uncounted.add(key);
      return;
    }
    if (running == null) {
      running = new DiskSet(workspace);
      for (byte[] earlier : counted) {
        running.add(earlier, 1);
      }
    }
    running.add(key, 1);
  }

  public long count() {
    if (counted == null) {
      counted = new DiskList<>(workspace, Codecs.BYTES);
      byte[] previous = null;
      for (Iterator<byte[]> sorted = uncounted.sorted(); sorted.hasNext(); ) {
        byte[] key = sorted.next();
        if (!Arrays.equals(key, previous)) {
          counted.add(key);
        }
        previous = key;
      }
      uncounted.close();
    }
    return running == null ? counted.size() : running.size();
  }
}

package dev.tenon.spi.fold;

import dev.tenon.internal.codec.KeyBytes;
import dev.tenon.internal.codec.Weigher;
import dev.tenon.internal.disk.DistinctKeys;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.spi.Decoder;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Counts each group's different keys, however many they are. */
public final class DistinctCount extends ObjectAccumulator<DistinctCount, DistinctCount.Keys> {
  private static final int ENTRY_BYTES = 64;

  private @Nullable Weigher weigher;

  static final class Keys {
    Set<Object> held = new HashSet<>(2);
    @Nullable DistinctKeys stored;
  }

  /** One with room for no group, until a state {@linkplain Groups#track tracks} it. */
  public DistinctCount() {}

  /** Takes a key in canonical form. */
  public void add(int group, Object key) {
    Keys keys = stored(group);
    if (keys == null) {
      keys = store(group, new Keys());
    }
    if (keys.stored != null) {
      keys.stored.add(KeyBytes.of(key));
    } else if (keys.held.add(key) && weigher != null) {
      KeyBytes.write(key, weigher);
      valueWeight += ENTRY_BYTES + weigher.take();
    }
  }

  /** How many keys the group has had. */
  public long count(int group) {
    Keys keys = stored(group);
    if (keys == null) {
      return 0;
    }
    return keys.stored == null ? keys.held.size() : keys.stored.count();
  }

  @Override
  void absorb(int group, Keys later) {
    later.held.forEach(key -> add(group, key));
  }

  @Override
  ValueWriter values(int group) {
    Keys keys = stored(group);
    return keys == null
        ? ValueWriter.NONE
        : ValueWriter.of(keys.held, (key, out) -> out.putBytes(KeyBytes.of(key)));
  }

  /** Its key stays bytes, as it will only meet others that were read. */
  @Override
  void readValue(int group, Decoder in) {
    add(group, ByteBuffer.wrap(in.getBytes()));
  }

  @Override
  void overflow(int group, Workspace workspace) {
    Keys keys = stored(group);
    if (keys != null && keys.stored == null) {
      keys.stored = new DistinctKeys(workspace);
      keys.held.forEach(key -> add(group, key));
      keys.held = Set.of();
      valueWeight = 0;
    }
  }

  @Override
  void weighBy(Weigher weigher) {
    this.weigher = weigher;
  }

  @Override
  int bytesPerObject() {
    return 120;
  }
}

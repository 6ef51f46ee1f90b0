package dev.tenon.spi.fold;

import dev.tenon.internal.codec.KeyBytes;
import java.util.Arrays;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Numbers keys from 0 in order of first appearance, in flat arrays.
 *
 * <p>A key is some {@code long}s and some objects, all in canonical form. Generated code first
 * tries {@link #guess} and {@link #has} on values of their own types, and fills a {@link Key} only
 * if that fails.
 */
public abstract class KeyIndex extends KeyStore {
  /** The hash of a key with no part yet. */
  public static final long HASH = KeyBytes.SEED;

  static final int FIRST_CAPACITY = 4;

  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  /** Chance makes no run of slots this long, nor this many keys of one hash. */
  private static final int MOST_PROBES = 250;

  private static final int MOST_TWINS = 8;

  /** A small table is kept sparse, as there a mispredicted branch costs more than a cache miss. */
  private static final int SPARSE_SLOTS = 1 << 12;

  private static final int CACHED_GROUPS = 1 << 14;

  /** Fewer look-ups are not worth a {@link DirectIndex}. */
  private static final int FIRST_MISSES = 64;

  /** Open addressing. A slot holds a key's hash above its group's number plus one, or 0 if free. */
  private long[] slots = {};

  /** Whether keys are hashed by their bytes, since their own hashes were found to collide. */
  private boolean wary;

  /**
   * Whether the key is one number, and each new one has been the greatest. So long, the slots stay
   * empty.
   */
  private boolean ascending;

  @Nullable NumberIndex byNumber;

  DirectIndex direct = DirectIndex.NONE;

  /** How many more keys may lie outside {@link #direct} until its range is chosen again. */
  private long missesLeft;

  private long missesAllowed;

  int capacity;

  KeyIndex(int numberCount, int objectCount) {
    super(numberCount, objectCount);
    clearKeys();
  }

  /** The hash of a key with one more part. Numbers come before objects. */
  public static long hash(long sofar, long number) {
    long mixed = (sofar ^ number) * GOLDEN;
    return (mixed ^ (mixed >>> 32)) * GOLDEN;
  }

  /** The same for a text, or null for an absent one. */
  public static long hash(long sofar, @Nullable String text) {
    return hash(sofar, text == null ? 0 : text.hashCode());
  }

  /** The same for any other object. */
  public static long hash(long sofar, @Nullable Object object) {
    return hash(sofar, object == null ? 0 : object.hashCode());
  }

  /** A group whose key may have this hash, or -1. */
  public final int guess(long hash) {
    return guessBy((int) (hash >>> 32));
  }

  private int guessBy(int hash) {
    long[] slots = this.slots;
    for (int slot = hash; ; slot++) {
      long entry = slots[slot & (slots.length - 1)];
      if ((int) (entry >>> 32) == hash || entry == 0) {
        return (int) entry - 1;
      }
    }
  }

  /** Whether it has outgrown the processor's cache, so that {@link Probes} are worth their time. */
  public boolean isLarge() {
    return size > CACHED_GROUPS && !ascending && byNumber == null && direct == DirectIndex.NONE;
  }

  /** As {@link #add} where the key is one number, with a key to fill if need be. */
  public final int addNumber(long number, Key key) {
    int group = direct.find(number);
    return group >= 0 ? group : addByHash(number, key);
  }

  private int addByHash(long number, Key key) {
    int guess = guess(hash(HASH, number));
    int group = guess >= 0 && has(guess, 0, number) ? guess : add(key.number(0, number));
    if (direct.covers(number)) {
      direct.note(number, group);
    } else if (!ascending && --missesLeft == 0) {
      direct = DirectIndex.around(numbers, size);
      missesAllowed *= 2;
      missesLeft = missesAllowed;
    }
    return group;
  }

  /** The key's group, which is made if it is new. */
  public final int add(Key key) {
    if (isKeyless()) {
      return 0;
    }
    if (ascending) {
      if (size == 0 || key.numbers[0] > numbers[size - 1]) {
        numbers[size] = key.numbers[0];
        return append();
      } else if (key.numbers[0] == numbers[size - 1]) {
        return size - 1;
      }
      fillSlots();
    }
    int hash = hashOf(key);
    int mask = slots.length - 1;
    for (int probes = 0, twins = 0;
        wary || (probes < MOST_PROBES && twins < MOST_TWINS);
        probes++) {
      long entry = slots[(hash + probes) & mask];
      if (entry == 0) {
        slots[(hash + probes) & mask] = entry(hash, size);
        store(key);
        return append();
      }
      if ((int) (entry >>> 32) == hash) {
        if (holds((int) entry - 1, key)) {
          return (int) entry - 1;
        }
        twins++;
      }
    }
    becomeWary();
    return add(key);
  }

  final int append() {
    if (isKeyless()) {
      return 0;
    }
    if (++size == capacity) {
      resize(Math.multiplyExact(capacity, 2));
      grown();
    }
    return size - 1;
  }

  /** Called when {@link #capacity} has changed. */
  abstract void grown();

  final int lookUp(Key key) {
    if (byNumber != null) {
      return byNumber.find(key.numbers[0]);
    } else if (ascending) {
      return size == 0 || key.numbers[0] > numbers[size - 1]
          ? -1
          : Math.max(-1, Arrays.binarySearch(numbers, 0, size, key.numbers[0]));
    }
    int hash = hashOf(key);
    for (int slot = hash; ; slot++) {
      long entry = slots[slot & (slots.length - 1)];
      if (entry == 0 || ((int) (entry >>> 32) == hash && holds((int) entry - 1, key))) {
        return (int) entry - 1;
      }
    }
  }

  /** For each key that both have, in no order: its group here, and then its group there. */
  final int[] commonGroups(KeyIndex other) {
    IntStream.Builder pairs = IntStream.builder();
    Key key = newKey();
    for (int theirs : candidatesIn(other)) {
      int own = lookUp(other.keyOf(theirs, key));
      if (own >= 0) {
        pairs.add(own).add(theirs);
      }
    }
    return pairs.build().toArray();
  }

  /**
   * The other's groups whose keys this may have. Where both hash alike, their slots tell that with
   * no key fetched, and both are read in nearly their order in memory.
   */
  private int[] candidatesIn(KeyIndex other) {
    if (ascending || wary || other.ascending || other.wary) {
      return IntStream.range(0, other.size).toArray();
    }
    IntStream.Builder candidates = IntStream.builder();
    for (long entry : other.slots) {
      if (entry != 0 && guessBy((int) (entry >>> 32)) >= 0) {
        candidates.add((int) entry - 1);
      }
    }
    return candidates.build().toArray();
  }

  /** Lets an empty state do without hashing while its keys come in order, as ids often do. */
  final void assumeAscending() {
    ascending = isOneNumber() && size == 0;
  }

  /**
   * Prepares a table to which no key will be added for look-ups, by an index if there is room for
   * one.
   */
  final void finish(LongPredicate room) {
    direct = DirectIndex.NONE;
    byNumber = isOneNumber() ? NumberIndex.of(numbers, size, room) : null;
    if (byNumber == null && ascending) {
      fillSlots();
    }
  }

  private void fillSlots() {
    ascending = false;
    slots = newSlots();
    Key key = newKey();
    for (int group = 0; group < size; group++) {
      if (place(entry(hashOf(keyOf(group, key)), group)) >= MOST_PROBES) {
        becomeWary();
        return;
      }
    }
  }

  final long touchSlots(int[] hashes, int count) {
    long touched = 0;
    for (int i = 0; i < count; i++) {
      touched += slots[hashes[i] & (slots.length - 1)];
    }
    return touched;
  }

  /** Replaces hashes by the likely groups of those that have one, and says how many do. */
  final int guessAll(int[] entries, int count) {
    int found = 0;
    for (int i = 0; i < count; i++) {
      int group = guessBy(entries[i]);
      entries[found] = group;
      found += group < 0 ? 0 : 1;
    }
    return found;
  }

  final int keyBytesPerGroup() {
    return 2 * Long.BYTES + bytesPerKey();
  }

  final void clearKeys() {
    byNumber = null;
    direct = DirectIndex.NONE;
    missesAllowed = FIRST_MISSES;
    missesLeft = missesAllowed;
    slots = new long[0];
    clearStore();
    resize(isKeyless() ? 1 : FIRST_CAPACITY);
  }

  private int hashOf(Key key) {
    return (int) ((wary ? KeyBytes.hash(key.bytes()) : plainHash(key)) >>> 32);
  }

  static long plainHash(Key key) {
    long hash = HASH;
    for (long number : key.numbers) {
      hash = hash(hash, number);
    }
    for (Object object : key.objects) {
      hash = hash(hash, object);
    }
    return hash;
  }

  private static long entry(int hash, int group) {
    return (long) hash << 32 | (group + 1);
  }

  private void becomeWary() {
    wary = true;
    Arrays.fill(slots, 0);
    Key key = newKey();
    for (int group = 0; group < size; group++) {
      place(entry(hashOf(keyOf(group, key)), group));
    }
  }

  private void resize(int groups) {
    capacity = groups;
    resizeStore(groups);
    long[] old = slots;
    slots = ascending ? new long[1] : newSlots();
    for (long entry : old) {
      if (entry != 0) {
        place(entry);
      }
    }
  }

  private long[] newSlots() {
    return new long
        [Math.max(
            Math.multiplyExact(2, capacity),
            isKeyless() ? 0 : Math.min(SPARSE_SLOTS, capacity * 8))];
  }

  /** Gives how many taken slots it passed. */
  private int place(long entry) {
    int mask = slots.length - 1;
    int home = (int) (entry >>> 32);
    int passed = 0;
    while (slots[(home + passed) & mask] != 0) {
      passed++;
    }
    slots[(home + passed) & mask] = entry;
    return passed;
  }
}

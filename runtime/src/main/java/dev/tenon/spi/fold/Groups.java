package dev.tenon.spi.fold;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Numbers groups from 0 in order of first appearance. A generated subclass adds the accumulators.
 *
 * <p>A key is some {@code long}s and some objects, all in canonical form. Without any there is
 * always exactly one group.
 */
public abstract class Groups {
  private static final long GOLDEN = 0x9E3779B97F4A7C15L;
  private static final int FIRST_CAPACITY = 4;

  private final int numberCount;
  private final int objectCount;
  private final List<Accumulator<?>> accumulators = new ArrayList<>();
  private long[] numbers;
  private @Nullable Object[] objects;

  /** Open addressing. A slot holds a key's hash above its group's number plus one, or 0 if free. */
  private long[] slots = new long[2 * FIRST_CAPACITY];

  private int capacity;
  private int size;
  private boolean added;

  protected Groups(int numberCount, int objectCount) {
    this.numberCount = numberCount;
    this.objectCount = objectCount;
    size = numberCount + objectCount == 0 ? 1 : 0;
    capacity = size == 1 ? 1 : FIRST_CAPACITY;
    numbers = new long[capacity * numberCount];
    objects = new Object[capacity * objectCount];
  }

  /** Makes an accumulator grow and merge with the groups. */
  protected final <A extends Accumulator<A>> A track(A accumulator) {
    accumulator.resize(capacity);
    accumulators.add(accumulator);
    return accumulator;
  }

  /** An empty key of this table's width. Each thread that looks into the table needs its own. */
  public final Key newKey() {
    return new Key(numberCount, objectCount);
  }

  /** The number of groups. */
  public final int size() {
    return size;
  }

  /** The key's group, or -1 if it has none. */
  public final int find(Key key) {
    return (int) slots[slotOf(key, hash(key))] - 1;
  }

  /** The key's group, which is made if it is new. */
  public final int add(Key key) {
    int hash = hash(key);
    int slot = slotOf(key, hash);
    int group = (int) slots[slot] - 1;
    added = group < 0;
    return added ? insert(key, hash, slot) : group;
  }

  /** Whether the last {@link #add} made its group. */
  public final boolean added() {
    return added;
  }

  /** Takes over the state of the partition that follows this one's rows. */
  public final void merge(Groups later) {
    Key key = newKey();
    for (int from = 0; from < later.size; from++) {
      System.arraycopy(later.numbers, from * numberCount, key.numbers, 0, numberCount);
      System.arraycopy(later.objects, from * objectCount, key.objects, 0, objectCount);
      int into = numberCount + objectCount == 0 ? 0 : add(key);
      for (int i = 0; i < accumulators.size(); i++) {
        accumulators.get(i).mergeFrom(into, later.accumulators.get(i), from);
      }
    }
  }

  private int hash(Key key) {
    long hash = 0;
    for (long number : key.numbers) {
      hash = (Long.rotateLeft(hash, 26) ^ number ^ (number >>> 32)) * GOLDEN;
    }
    for (Object object : key.objects) {
      hash = (Long.rotateLeft(hash, 26) ^ Objects.hashCode(object)) * GOLDEN;
    }
    return (int) (hash >>> 32);
  }

  private int slotOf(Key key, int hash) {
    int mask = slots.length - 1;
    for (int slot = hash & mask; ; slot = (slot + 1) & mask) {
      long entry = slots[slot];
      if (entry == 0 || ((int) (entry >>> 32) == hash && holds((int) entry - 1, key))) {
        return slot;
      }
    }
  }

  private boolean holds(int group, Key key) {
    for (int i = 0; i < numberCount; i++) {
      if (numbers[group * numberCount + i] != key.numbers[i]) {
        return false;
      }
    }
    for (int i = 0; i < objectCount; i++) {
      if (!Objects.equals(objects[group * objectCount + i], key.objects[i])) {
        return false;
      }
    }
    return true;
  }

  private int insert(Key key, int hash, int slot) {
    int group = size++;
    slots[slot] = (long) hash << 32 | size;
    System.arraycopy(key.numbers, 0, numbers, group * numberCount, numberCount);
    System.arraycopy(key.objects, 0, objects, group * objectCount, objectCount);
    if (size == capacity) {
      grow();
    }
    return group;
  }

  private void grow() {
    capacity *= 2;
    numbers = Arrays.copyOf(numbers, Math.multiplyExact(capacity, numberCount));
    objects = Arrays.copyOf(objects, Math.multiplyExact(capacity, objectCount));
    accumulators.forEach(accumulator -> accumulator.resize(capacity));
    long[] old = slots;
    slots = new long[Math.multiplyExact(2, capacity)];
    int mask = slots.length - 1;
    for (long entry : old) {
      if (entry != 0) {
        int slot = (int) (entry >>> 32) & mask;
        while (slots[slot] != 0) {
          slot = (slot + 1) & mask;
        }
        slots[slot] = entry;
      }
    }
  }
}

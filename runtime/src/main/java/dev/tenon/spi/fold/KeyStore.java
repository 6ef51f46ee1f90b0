package dev.tenon.spi.fold;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The keys of numbered groups, in flat arrays. Each is some {@code long}s and some objects. */
abstract class KeyStore {
  /** Fewer groups have their texts in the processor's cache as they are. */
  private static final int FEWEST_SHARING_GROUPS = 1 << 8;

  /** With more texts than this, sharing them would not keep them in that cache. */
  private static final int MOST_SHARED_TEXTS = 1 << 12;

  /** The texts of more groups would cover too many pages of memory, even side by side. */
  private static final int MOST_COPYING_GROUPS = 1 << 18;

  private final int numberCount;
  private final int objectCount;
  private @Nullable Object[] objects = {};

  /** One copy of each text, while the keys are many combinations of a few. */
  private @Nullable Map<String, String> sharedTexts;

  /** Whether a text has come again as another object, so that keys are compared by content. */
  private boolean comparesContent;

  long[] numbers = {};
  int size;

  KeyStore(int numberCount, int objectCount) {
    this.numberCount = numberCount;
    this.objectCount = objectCount;
  }

  /** Whether a group's key has this number, at an index among its numbers. */
  public final boolean has(int group, int index, long number) {
    return numberOf(group, index) == number;
  }

  /** Whether a group's key has this text, at an index among its objects. */
  @SuppressWarnings("ReferenceEquality")
  public final boolean has(int group, int index, @Nullable String text) {
    Object own = objectOf(group, index);
    if (text == own) {
      return true;
    } else if (text == null || !text.equals(own)) {
      return false;
    }
    // Threads share a join's table, and would slow each other by writing each time.
    if (!comparesContent) {
      comparesContent = true;
    }
    return true;
  }

  /** The same for any other object. */
  public final boolean has(int group, int index, @Nullable Object object) {
    return Objects.equals(object, objectOf(group, index));
  }

  /** An empty key of this table's width. Each thread that looks into the table needs its own. */
  public final Key newKey() {
    return new Key(numberCount, objectCount);
  }

  /** The number of groups. Without a key there is always exactly one. */
  public final int size() {
    return size;
  }

  final boolean isKeyless() {
    return numberCount + objectCount == 0;
  }

  final boolean isOneNumber() {
    return numberCount == 1 && objectCount == 0;
  }

  final Key keyOf(int group, Key key) {
    for (int i = 0; i < numberCount; i++) {
      key.numbers[i] = numberOf(group, i);
    }
    for (int i = 0; i < objectCount; i++) {
      key.objects[i] = objectOf(group, i);
    }
    return key;
  }

  final long numberOf(int group, int index) {
    return numbers[group * numberCount + index];
  }

  final @Nullable Object objectOf(int group, int index) {
    return objects[group * objectCount + index];
  }

  final boolean holds(int group, Key key) {
    for (int i = 0; i < numberCount; i++) {
      if (!has(group, i, key.numbers[i])) {
        return false;
      }
    }
    for (int i = 0; i < objectCount; i++) {
      if (!has(group, i, key.objects[i])) {
        return false;
      }
    }
    return true;
  }

  /** Stores the key of the group that comes next. */
  final void store(Key key) {
    if (size == FEWEST_SHARING_GROUPS && objectCount > 0 && numberCount + objectCount > 1) {
      sharedTexts = new HashMap<>();
    }
    for (int i = 0; i < numberCount; i++) {
      numbers[size * numberCount + i] = key.numbers[i];
    }
    for (int i = 0; i < objectCount; i++) {
      objects[size * objectCount + i] =
          key.objects[i] instanceof String text ? toKeep(text) : key.objects[i];
      kept(key.objects[i]);
    }
  }

  /** Records' own texts lie all over the heap, where copies of them lie side by side. */
  private String toKeep(String text) {
    if (sharedTexts == null) {
      boolean copies =
          comparesContent
              && objectCount == 1
              && size >= FEWEST_SHARING_GROUPS
              && size < MOST_COPYING_GROUPS;
      // `new String(text)` would share the characters.
      return copies ? String.valueOf(text.toCharArray()) : text;
    }
    String first = sharedTexts.computeIfAbsent(text, unused -> text);
    if (sharedTexts.size() > MOST_SHARED_TEXTS) {
      sharedTexts = null;
    }
    return first;
  }

  /** Gives back a part of its key to a group that has come from disk, and is not looked up. */
  final void restore(int group, int index, long number) {
    numbers[group * numberCount + index] = number;
  }

  /** The same for an object. Each piece of the group brings it again. */
  final void restore(int group, int index, @Nullable Object object) {
    if (objectOf(group, index) == null) {
      objects[group * objectCount + index] = object;
      kept(object);
    }
  }

  /** Called with each object that a new group's key keeps. */
  abstract void kept(@Nullable Object part);

  final long touchKeys(int[] groups, int count) {
    long touched = 0;
    for (int i = 0; numberCount > 0 && i < count; i++) {
      touched += numberOf(groups[i], 0);
    }
    for (int part = 0; part < objectCount; part++) {
      for (int i = 0; i < count; i++) {
        touched += objectOf(groups[i], part) instanceof String text ? text.length() : 0;
      }
    }
    return touched;
  }

  final int bytesPerKey() {
    return Long.BYTES * numberCount + Integer.BYTES * objectCount;
  }

  final void resizeStore(int groups) {
    numbers = Arrays.copyOf(numbers, Math.multiplyExact(groups, numberCount));
    objects = Arrays.copyOf(objects, Math.multiplyExact(groups, objectCount));
  }

  final void clearStore() {
    resizeStore(0);
    sharedTexts = null;
    size = isKeyless() ? 1 : 0;
  }
}

package dev.tenon.spi.mapping;

import dev.tenon.spi.BadValue;
import dev.tenon.spi.Texts;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The objects that a collection holds before an update, by their keys. */
public final class Children<T> {
  private final Map<Object, T> unmatched = new HashMap<>();
  private final Set<Object> seen = new HashSet<>();

  /** A child that has no key yet matches nothing. */
  public Children(
      @Nullable Iterable<? extends @Nullable T> stored, Function<T, @Nullable Object> keyOf) {
    if (stored != null) {
      for (T child : stored) {
        Object key = child == null ? null : keyOf.apply(child);
        if (child != null && key != null) {
          unmatched.putIfAbsent(key, child);
        }
      }
    }
  }

  /** The child of this key, or null if it is to be a new one. No key may come twice. */
  public @Nullable T match(@Nullable Object key) {
    if (key != null && !seen.add(key)) {
      throw new BadValue(
          "duplicate", key, "an earlier element has the same key, " + Texts.show(key));
    }
    return unmatched.remove(key);
  }
}

package dev.tenon.spi.mapping;

import static java.util.Objects.requireNonNull;

import dev.tenon.spi.BadValue;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Gives an object's collection new contents, and keeps its instance, as JPA demands. A getter may
 * show only a copy or a read-only view, and then the object's own methods do the work.
 */
public final class CollectionUpdate<T> {
  private final Supplier<? extends @Nullable Collection<T>> getter;
  private final List<T> wanted;
  private @Nullable Runnable setter;
  private @Nullable Consumer<T> adder;
  private @Nullable Consumer<T> remover;
  private Consumer<T> link = child -> {};
  private Consumer<T> unlink = child -> {};

  /** Changes nothing yet. */
  public CollectionUpdate(Supplier<? extends @Nullable Collection<T>> getter, List<T> wanted) {
    this.getter = getter;
    this.wanted = wanted;
  }

  /** How to replace the whole collection with the wanted elements. */
  public CollectionUpdate<T> setter(Runnable setter) {
    this.setter = setter;
    return this;
  }

  /** The object's method for an element that comes. */
  public CollectionUpdate<T> adder(Consumer<T> adder) {
    this.adder = adder;
    return this;
  }

  /** The object's method for an element that goes. */
  public CollectionUpdate<T> remover(Consumer<T> remover) {
    this.remover = remover;
    return this;
  }

  /** How to set, and how to clear, a child's link to its parent. */
  public CollectionUpdate<T> backLink(Consumer<T> link, Consumer<T> unlink) {
    this.link = link;
    this.unlink = unlink;
    return this;
  }

  /** This, unless a set would drop one of the new elements for another, which is a bad row. */
  public CollectionUpdate<T> distinct() {
    Collection<T> stored = getter.get();
    List<T> coming =
        without(wanted, stored == null ? List.of() : stored).stream()
            .filter(element -> keyOf(element) instanceof Identity)
            .toList();
    Set<T> unused = Mappings.whole(new HashSet<>(coming), coming);
    return this;
  }

  /** This, unless there is no way to make the change, which is then a bad row. */
  public CollectionUpdate<T> checked() {
    if (setter == null && !isLive()) {
      Collection<T> stored = getter.get();
      if (stored == null
          || (adder == null && !without(wanted, stored).isEmpty())
          || (remover == null && !without(stored, wanted).isEmpty())) {
        throw new BadValue(
            "not-writable",
            null,
            "its getter gives null, a copy or a read-only view; add a setter, or methods that add and"
                + " remove an element");
      }
    }
    return this;
  }

  /** Makes the change. */
  public void apply() {
    Collection<T> stored = getter.get();
    List<T> leaving = stored == null ? List.of() : without(stored, wanted);
    List<T> coming = without(wanted, stored == null ? List.of() : stored);
    boolean live = isLive();
    if (stored != null && (live || !isReadOnlyField(stored))) {
      each(leaving, remover);
      each(coming, adder);
    }
    each(leaving, unlink);
    each(coming, link);
    if (!holdsWanted(getter.get()) && !(live && refill(requireNonNull(stored))) && setter != null) {
      setter.run();
    }
  }

  private boolean refill(Collection<T> live) {
    try {
      live.clear();
    } catch (UnsupportedOperationException fixedSize) {
      if (setter == null) {
        throw fixedSize;
      }
      return false;
    }
    live.addAll(wanted);
    return true;
  }

  /** Whether the getter gives the collection itself, and that can change. */
  private boolean isLive() {
    Collection<T> stored = getter.get();
    return stored != null && isField(stored) && accepts(stored);
  }

  private boolean isReadOnlyField(Collection<T> stored) {
    return setter != null && isField(stored);
  }

  @SuppressWarnings("ReferenceEquality") // A copy or a view is made anew on each call.
  private boolean isField(Collection<T> stored) {
    return stored == getter.get();
  }

  private static <T> boolean accepts(Collection<T> collection) {
    try {
      collection.addAll(List.of());
      return true;
    } catch (UnsupportedOperationException readOnly) {
      return false;
    }
  }

  private boolean holdsWanted(@Nullable Collection<T> stored) {
    if (stored == null || stored.size() != wanted.size()) {
      return false;
    }
    if (!(stored instanceof List)) {
      // A child whose hash has changed is no longer found, and must be added again.
      return without(wanted, stored).isEmpty() && stored.containsAll(wanted);
    }
    Iterator<T> expected = wanted.iterator();
    return stored.stream().allMatch(element -> keyOf(element).equals(keyOf(expected.next())));
  }

  private static <T> List<T> without(Collection<T> elements, Collection<T> others) {
    Set<Object> keys = others.stream().map(CollectionUpdate::keyOf).collect(Collectors.toSet());
    return elements.stream().filter(element -> !keys.contains(keyOf(element))).toList();
  }

  /** Entities that are equal, as by an id that neither has yet, may still differ. */
  private static Object keyOf(@Nullable Object element) {
    return element instanceof Record
            || (element != null && element.getClass().getName().startsWith("java."))
        ? element
        : new Identity(element);
  }

  private record Identity(@Nullable Object object) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Identity identity && object == identity.object;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(object);
    }
  }

  private static <T> void each(List<T> elements, @Nullable Consumer<T> action) {
    if (action != null) {
      elements.stream().filter(Objects::nonNull).forEach(action);
    }
  }

  /** Whether a getter gives a map itself, and that can change. */
  @SuppressWarnings("ReferenceEquality") // A copy or a view is made anew on each call.
  public static boolean canRefill(Supplier<? extends @Nullable Map<?, ?>> getter) {
    Map<?, ?> stored = getter.get();
    if (stored == null || stored != getter.get()) {
      return false;
    }
    try {
      stored.putAll(Map.of());
      return true;
    } catch (UnsupportedOperationException readOnly) {
      return false;
    }
  }

  /** Gives a map new contents, and says whether it could. If not, the setter must. */
  public static <K, V> boolean refill(
      Supplier<? extends @Nullable Map<K, V>> getter, Map<K, V> wanted) {
    boolean can = canRefill(getter);
    if (can) {
      Map<K, V> stored = requireNonNull(getter.get());
      // Hibernate takes a map that was written to for changed, even if it stays equal.
      if (!stored.keySet().stream().allMatch(wanted::containsKey)) {
        stored.keySet().retainAll(wanted.keySet());
      }
      wanted.forEach(
          (key, value) -> {
            if (!stored.containsKey(key) || !keyOf(stored.get(key)).equals(keyOf(value))) {
              stored.put(key, value);
            }
          });
    }
    return can;
  }
}

package dev.tenon.io.internal.typed;

import dev.tenon.io.internal.values.Rejected;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Converts the elements of a collection, and names those that do not fit. */
public final class Elements {
  private Elements() {}

  public static <E extends @Nullable Object> List<@Nullable Object> map(
      Collection<E> elements, Function<? super E, @Nullable Object> convert) {
    List<@Nullable Object> converted = new ArrayList<>(elements.size());
    Rejected found = null;
    int index = 0;
    for (E element : elements) {
      try {
        converted.add(convert.apply(element));
      } catch (Rejected rejected) {
        found = rejected.under("[" + index + "]", found);
      }
      index++;
    }
    Rejected.raise(found);
    return converted;
  }
}

package dev.tenon.io.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.internal.text.Refusal;
import dev.tenon.io.internal.values.Rejected;
import dev.tenon.io.internal.values.ValueParser;
import dev.tenon.spi.Casts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The readers of lists, sets and maps. What they make is unmodifiable, and in the file's order. */
final class CollectionReaders {
  private CollectionReaders() {}

  /** Reads an element as Java holds it, and rejects a null that its type does not allow. */
  interface Element {
    @Nullable Object read(Cursor in) throws IOException;
  }

  static ValueReader list(Element element) {
    return in -> {
      List<@Nullable Object> list = new ArrayList<>();
      eachElement(in, () -> list.add(element.read(in)));
      return Collections.unmodifiableList(list);
    };
  }

  static ValueReader set(Element element) {
    return in -> {
      Set<@Nullable Object> set = new LinkedHashSet<>();
      eachElement(in, () -> set.add(element.read(in)));
      return Collections.unmodifiableSet(set);
    };
  }

  /**
   * A list or a set of just the one value. An empty text may mean none as well, and so is refused.
   */
  static ValueReader lone(Element element, boolean isSet) {
    return in -> {
      if (in.parser().hasToken(JsonToken.VALUE_STRING) && in.parser().getText().isBlank()) {
        throw in.mismatch("an array");
      }
      Object value = element.read(in);
      return isSet ? Collections.singleton(value) : Collections.singletonList(value);
    };
  }

  /** A map whose keys are single values, from an object. */
  static ValueReader map(ValueParser keys, Element values) {
    return in -> {
      JsonParser json = in.parser();
      if (!json.hasToken(JsonToken.START_OBJECT)) {
        throw in.mismatch("an object");
      }
      Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
      Rejected found = null;
      for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
        json.nextToken();
        try {
          put(in, map, key(in, keys, name), values.read(in));
        } catch (Rejected rejected) {
          found = rejected.under("[" + name + "]", found);
        }
      }
      Rejected.raise(found);
      return Collections.unmodifiableMap(map);
    };
  }

  /** A map whose keys cannot be an object's, from an array of {@code [key, value]}. */
  static ValueReader pairs(Element keys, Element values) {
    return in -> {
      Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
      eachElement(
          in,
          () -> {
            List<@Nullable Object> pair = new ArrayList<>();
            AtomicInteger count = new AtomicInteger();
            eachElement(
                in, () -> pair.add((count.getAndIncrement() == 0 ? keys : values).read(in)));
            if (pair.size() != 2) {
              throw in.reject(Refusal.bad("[...]", "is not a pair of a key and a value"));
            }
            put(in, map, pair.get(0), pair.get(1));
          });
      return Collections.unmodifiableMap(map);
    };
  }

  private static Object key(Cursor in, ValueParser keys, String name) throws IOException {
    try {
      return keys.parse(name);
    } catch (Refusal refusal) {
      Rejected rejected = in.reject(refusal.toProblem("", "as a key"));
      in.parser().skipChildren();
      throw rejected;
    }
  }

  private static void put(
      Cursor in,
      Map<@Nullable Object, @Nullable Object> map,
      @Nullable Object key,
      @Nullable Object value) {
    if (map.containsKey(key)) {
      throw in.reject(ObjectReader.duplicate(key == null ? "null" : Casts.toText(key)));
    }
    map.put(key, value);
  }

  private interface Step {
    void run() throws IOException;
  }

  private static void eachElement(Cursor in, Step step) throws IOException {
    if (!in.parser().hasToken(JsonToken.START_ARRAY)) {
      throw in.mismatch("an array");
    }
    Rejected found = null;
    for (int index = 0; in.parser().nextToken() != JsonToken.END_ARRAY; index++) {
      try {
        step.run();
      } catch (Rejected rejected) {
        found = rejected.under("[" + index + "]", found);
      }
    }
    Rejected.raise(found);
  }
}

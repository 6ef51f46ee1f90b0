package dev.tenon.io.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import dev.tenon.io.internal.values.BytePattern;
import dev.tenon.io.internal.values.NameIndex;
import dev.tenon.io.internal.values.Surrogates;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Reads the keys of one record's objects, and remembers which key followed which. */
final class KeyOrder {
  /** A file may have any number of unknown keys. */
  private static final int MOST_KEPT = 256;

  /** Stands before an object's first key. */
  final Key start = new Key("", null, null);

  private final Map<String, Key> kept = new HashMap<>();
  private final Function<String, NameIndex.@Nullable Match> fields;
  private final IntFunction<@Nullable PlainField> plainFields;

  /** One spelling of a key, and the field that it names. */
  static final class Key {
    final String text;
    final NameIndex.@Nullable Match match;

    /** Null if its value always needs the field's reader. */
    final @Nullable Plain plain;

    private @Nullable Key next;

    private Key(String text, NameIndex.@Nullable Match match, @Nullable Plain plain) {
      this.text = text;
      this.match = match;
      this.plain = plain;
    }

    /** The key that followed it last time. */
    @Nullable Key next() {
      return next;
    }
  }

  /** All that it takes to store a key's member from its bytes. */
  record Plain(BytePattern quotedKey, PlainField field, int index, int rank) {}

  KeyOrder(
      Function<String, NameIndex.@Nullable Match> fields,
      IntFunction<@Nullable PlainField> plainFields) {
    this.fields = fields;
    this.plainFields = plainFields;
  }

  /** Moves to the next key, or gives null at the object's end. */
  @Nullable Key after(Key last, JsonParser json) throws IOException {
    String text = json.nextFieldName();
    if (text == null) {
      return null;
    }
    Key expected = last.next;
    return expected != null && expected.text.equals(text) ? expected : unexpected(text, last);
  }

  private Key unexpected(String text, Key last) {
    Key key = kept.get(text);
    if (key == null) {
      NameIndex.Match match = fields.apply(text);
      if (kept.size() == MOST_KEPT) {
        return new Key(text, match, null);
      }
      key = new Key(text, match, match == null ? null : plain(text, match));
      kept.put(text, key);
    }
    last.next = key;
    return key;
  }

  private @Nullable Plain plain(String text, NameIndex.Match match) {
    PlainField field = Surrogates.hasLone(text) ? null : plainFields.apply(match.index());
    return field == null
        ? null
        : new Plain(BytePattern.of(Jackson.quoted(text)), field, match.index(), match.rank());
  }
}

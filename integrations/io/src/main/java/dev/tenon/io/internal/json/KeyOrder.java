package dev.tenon.io.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.tenon.io.internal.values.NameIndex;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads the keys of one record's objects. Each is most likely followed by the same key as last
 * time, which the parser then only has to compare.
 */
final class KeyOrder {
  /** A file may have any number of unknown keys. */
  private static final int MOST_KEPT = 256;

  /** Stands before an object's first key. */
  final Key start = new Key("", null, null);

  private final Map<String, Key> kept = new HashMap<>();
  private final Function<String, NameIndex.@Nullable Match> fields;
  private final PlainField[] plain;

  /** One spelling of a key, and the field that it names. */
  static final class Key {
    final NameIndex.@Nullable Match match;

    /** Where that field is stored. It and the rank are kept here to save loads for each value. */
    final @Nullable PlainField plain;

    final int rank;
    private final SerializedString text;
    private @Nullable Key next;

    private Key(String text, NameIndex.@Nullable Match match, @Nullable PlainField plain) {
      this.text = new SerializedString(text);
      this.match = match;
      this.plain = plain;
      rank = match == null ? 0 : match.rank();
    }

    String text() {
      return text.getValue();
    }
  }

  KeyOrder(Function<String, NameIndex.@Nullable Match> fields, PlainField[] plain) {
    this.fields = fields;
    this.plain = plain;
  }

  /** Moves to the next key, or gives null at the object's end. */
  @Nullable Key after(Key last, JsonParser json) throws IOException {
    Key expected = last.next;
    if (expected != null && json.nextFieldName(expected.text)) {
      return expected;
    }
    JsonToken token = expected == null ? json.nextToken() : json.currentToken();
    return token == JsonToken.FIELD_NAME ? unexpected(json.currentName(), last) : null;
  }

  private Key unexpected(String text, Key last) {
    Key key = kept.get(text);
    if (key == null) {
      NameIndex.Match match = fields.apply(text);
      key = new Key(text, match, match == null ? null : plain[match.index()]);
      if (kept.size() == MOST_KEPT) {
        return key;
      }
      kept.put(text, key);
    }
    last.next = key;
    return key;
  }
}

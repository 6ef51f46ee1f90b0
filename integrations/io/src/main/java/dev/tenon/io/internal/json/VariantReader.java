package dev.tenon.io.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.FieldType;
import dev.tenon.internal.text.Names;
import dev.tenon.internal.text.Refusal;
import dev.tenon.io.internal.values.NameIndex;
import dev.tenon.io.internal.values.Rejected;
import java.io.IOException;
import java.util.List;

/** Reads one of the records of a sealed interface, by the tag among its keys. */
final class VariantReader implements ValueReader {
  private final String tag;
  private final String looseTag;
  private final List<String> names;
  private final NameIndex index;
  private final List<ObjectReader> variants;

  VariantReader(FieldType.SealedOf sealed, List<ObjectReader> variants, String tag) {
    this.variants = variants;
    this.tag = tag;
    looseTag = Names.loose(tag);
    names = VariantTags.valuesOf(sealed);
    index = NameIndex.of(names);
  }

  @Override
  public Object readPresent(Cursor in) throws IOException {
    JsonParser json = in.parser();
    if (!json.hasToken(JsonToken.START_OBJECT)) {
      throw in.mismatch("an object");
    }
    String key = json.nextFieldName();
    return key != null && isTag(key) ? tagged(in).readRest(in) : readWithLateTag(in);
  }

  private boolean isTag(String key) {
    return key.equals(tag) || Names.loose(key).equals(looseTag);
  }

  /** The variant that the current key's value names. If none, the object is passed over. */
  private ObjectReader tagged(Cursor in) throws IOException {
    JsonParser json = in.parser();
    json.nextToken();
    NameIndex.Match match = index.find(json.getText());
    if (match != null) {
      return variants.get(match.index());
    }
    Rejected rejected = in.reject(Refusal.notOneOf(json.getText(), names));
    do {
      json.skipChildren();
    } while (json.nextToken() != JsonToken.END_OBJECT);
    throw rejected;
  }

  /** Copies the keys aside, and reads them once the tag has said what they are. */
  private Object readWithLateTag(Cursor in) throws IOException {
    JsonParser json = in.parser();
    long linesBefore = in.linesBefore();
    ObjectCopy copy = new ObjectCopy(in);
    ObjectReader variant = null;
    for (; json.hasToken(JsonToken.FIELD_NAME); json.nextToken()) {
      if (variant == null && isTag(json.currentName())) {
        variant = tagged(in);
      } else {
        copy.addEntry();
      }
    }
    if (variant == null) {
      throw in.rejectInRow(
          List.of(
              ObjectReader.missingKey(
                  tag,
                  List.of(),
                  "; if another key names the record, say which with typeKey(...)")));
    }
    try (JsonParser again = copy.parser()) {
      in.use(again, copy.linesBefore());
      again.nextToken();
      return variant.readRest(in);
    } finally {
      in.use(json, linesBefore);
    }
  }
}

package dev.tenon.io.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.Problem;
import dev.tenon.SchemaField;
import dev.tenon.internal.Quotes;
import dev.tenon.internal.text.Names;
import dev.tenon.io.internal.files.FolderKeys;
import dev.tenon.io.internal.table.ValueCache;
import dev.tenon.io.internal.table.ValueCaches;
import dev.tenon.io.internal.values.NameIndex;
import dev.tenon.io.internal.values.Rejected;
import dev.tenon.spi.BadValue;
import dev.tenon.spi.Columns;
import dev.tenon.spi.GeneratedSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads a record from an object, binding keys by name and passing over those it does not know. */
final class ObjectReader implements ValueReader {
  /** How many spellings of keys are remembered. A file may have any number of unknown ones. */
  private static final int MAX_KNOWN_KEYS = 1024;

  /** How many of an object's unknown keys are kept, to suggest one for a key that is missing. */
  private static final int MAX_STRANGERS = 50;

  private static final int UNSEEN = 0;

  /** Ranks before any key of the object. */
  private static final int GIVEN = -1;

  private final GeneratedSchema<?> schema;
  private final List<SchemaField> fields;

  private final List<ValueReader> readers = new ArrayList<>();
  private final NameIndex names;
  private final Map<String, Optional<NameIndex.Match>> knownKeys = new ConcurrentHashMap<>();

  /** What has been read of one object. */
  static final class Frame {
    final ObjectReader reader;

    private final Columns values;
    private final int[] ranks;
    private final @Nullable Rejected[] rejected;
    private final List<String> strangers = new ArrayList<>();
    private final KeyOrder keys;

    private int seenCount;
    private boolean hasFaults;
    private boolean busy;

    /** For the same record, inside this one. */
    private @Nullable Frame inner;

    private Frame(ObjectReader reader, ValueCaches.@Nullable Loan caches) {
      this.reader = reader;
      List<SchemaField> fields = reader.fields;
      values = new Columns(fields, 1);
      ranks = new int[fields.size()];
      rejected = new Rejected[fields.size()];
      keys = new KeyOrder(reader::find, index -> caches == null ? null : plain(index, caches));
    }

    private @Nullable PlainField plain(int index, ValueCaches.Loan caches) {
      ValueCache cache =
          reader.readers.get(index) instanceof ScalarReader scalar ? scalar.cacheIn(caches) : null;
      return cache == null ? null : new PlainField(reader.fields.get(index), values, index, cache);
    }

    private void see(int field, int rank) {
      seenCount += ranks[field] == UNSEEN ? 1 : 0;
      ranks[field] = rank;
    }

    private void reject(int field, Rejected fault) {
      rejected[field] = fault;
      hasFaults = true;
    }

    private void clear() {
      if (hasFaults) {
        Arrays.fill(rejected, null);
      }
      Arrays.fill(ranks, UNSEEN);
      strangers.clear();
      seenCount = 0;
      hasFaults = false;
    }
  }

  ObjectReader(GeneratedSchema<?> schema) {
    this.schema = schema;
    fields = schema.fields();
    names = new NameIndex(fields.stream().map(NameIndex::namesOf).toList());
  }

  /** Gives the reader of the next field. Every field has one before anything is read. */
  void addField(ValueReader reader) {
    readers.add(reader);
  }

  Frame newFrame(ValueCaches.@Nullable Loan caches) {
    return new Frame(this, caches);
  }

  static Problem duplicate(String key) {
    return Problem.of("duplicate-key", "", key, "the key " + Quotes.around(key) + " stands twice");
  }

  @Override
  public Object readPresent(Cursor in) throws IOException {
    if (!in.parser().hasToken(JsonToken.START_OBJECT)) {
      throw in.mismatch("an object");
    }
    return readRest(in);
  }

  /** Reads a whole row, some of whose fields its folders may give. */
  Object readRow(Cursor in) throws IOException {
    return in.keys.keys().isEmpty() || !in.parser().hasToken(JsonToken.START_OBJECT)
        ? readRequired(in)
        : readRest(in, in.keys.keys());
  }

  /** Reads the keys that are left in the object which the parser is in. */
  Object readRest(Cursor in) throws IOException {
    return readRest(in, List.of());
  }

  private Object readRest(Cursor in, List<FolderKeys.Key> given) throws IOException {
    Frame frame = in.frameOf(this);
    while (frame.busy) {
      if (frame.inner == null) {
        frame.inner = newFrame(in.caches);
      }
      frame = frame.inner;
    }
    frame.busy = true;
    frame.clear();
    for (int i = 0; i < given.size(); i++) {
      give(given.get(i), frame, in);
    }
    try {
      JsonParser json = in.parser();
      for (KeyOrder.Key key = nextNotPlain(json, frame.keys.start, frame);
          key != null;
          key = nextNotPlain(json, key, frame)) {
        json.nextToken();
        readValue(in, key.text, key.match, frame);
      }
      return build(in, frame);
    } finally {
      frame.busy = false;
    }
  }

  private static void give(FolderKeys.Key key, Frame frame, Cursor in) {
    Problem fault = key.fault();
    frame.see(key.index(), GIVEN);
    if (fault == null) {
      frame.values.set(key.index(), 0, key.value());
    } else {
      frame.reject(key.index(), in.rejectInRow(List.of(fault.withField(""))));
    }
  }

  /** Stores the plain members that come next, and moves to the key after them, if there is one. */
  private static KeyOrder.@Nullable Key nextNotPlain(
      JsonParser json, KeyOrder.Key last, Frame frame) throws IOException {
    KeyOrder.Key taken = last;
    if (json instanceof Utf8Parser bytes) {
      for (KeyOrder.Key key = last.next(); key != null; key = key.next()) {
        KeyOrder.Plain plain = key.plain;
        if (plain == null
            || frame.ranks[plain.index()] != UNSEEN
            || !bytes.takeMember(plain.quotedKey(), plain.field())) {
          break;
        }
        frame.see(plain.index(), plain.rank());
        taken = key;
      }
    }
    return frame.keys.after(taken, json);
  }

  private void readValue(Cursor in, String key, NameIndex.@Nullable Match match, Frame frame)
      throws IOException {
    int earlier = match == null ? UNSEEN : frame.ranks[match.index()];
    if (match == null || (earlier != UNSEEN && earlier <= match.rank())) {
      if (match != null && earlier == match.rank()) {
        frame.reject(match.index(), in.reject(duplicate(key)));
      } else if (match == null && frame.strangers.size() < MAX_STRANGERS) {
        frame.strangers.add(key);
      }
      in.parser().skipChildren();
      return;
    }
    int field = match.index();
    frame.see(field, match.rank());
    frame.rejected[field] = null;
    ValueReader reader = readers.get(field);
    try {
      frame.values.set(
          field,
          0,
          fields.get(field).optional() ? reader.readOptional(in) : reader.readRequired(in));
    } catch (Rejected rejected) {
      frame.reject(field, rejected);
    }
  }

  private NameIndex.@Nullable Match find(String key) {
    Optional<NameIndex.Match> match = knownKeys.get(key);
    if (match == null) {
      match = Optional.ofNullable(names.find(key));
      if (knownKeys.size() < MAX_KNOWN_KEYS) {
        knownKeys.put(key, match);
      }
    }
    return match.orElse(null);
  }

  private Object build(Cursor in, Frame frame) {
    if (frame.hasFaults || frame.seenCount < frame.ranks.length) {
      settleFields(in, frame);
    }
    try {
      return schema.read(frame.values, 0);
    } catch (RuntimeException e) {
      throw in.rejectInRow(BadValue.from(e, "", "").problemsAt("", 0));
    }
  }

  /** Makes the optional fields that had no key absent, and throws for any fault. */
  private void settleFields(Cursor in, Frame frame) {
    Rejected found = null;
    for (int index = 0; index < fields.size(); index++) {
      if (frame.ranks[index] != UNSEEN && frame.rejected[index] == null) {
        continue;
      }
      SchemaField field = fields.get(index);
      Rejected rejected = null;
      if (frame.ranks[index] != UNSEEN) {
        rejected = frame.rejected[index];
      } else if (field.optional()) {
        frame.values.set(index, 0, null);
      } else {
        rejected = in.rejectInRow(List.of(missingKey(field.externalName(), frame.strangers, "")));
      }
      if (rejected != null) {
        found = rejected.under(field.name(), found);
      }
    }
    Rejected.raise(found);
  }

  static Problem missingKey(String key, List<String> strangers, String advice) {
    String message = "the required key " + Quotes.around(key) + " is missing";
    return Problem.of(
        "missing-value", "", "", message + Names.suggestion(List.of(key), strangers) + advice);
  }
}

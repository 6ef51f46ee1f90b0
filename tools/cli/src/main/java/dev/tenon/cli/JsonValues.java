package dev.tenon.cli;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.FieldType.Scalar;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.internal.text.ValueStyle.DateOrder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What has been seen at one place in JSON documents: under a key, or in an array. */
final class JsonValues {
  private static final List<Candidate> CANDIDATES = Candidate.all(ValueStyle.FIXED);

  /** Keys that are data and not names: numbers, dates, UUIDs. */
  private static final Pattern DATA_KEY =
      Pattern.compile("[0-9][0-9T:.Z/-]*|\\p{XDigit}{8}-[\\p{XDigit}-]{27}");

  private final Evidence singles = new Evidence(CANDIDATES);
  private final Map<String, JsonValues> members = new LinkedHashMap<>();
  private final boolean mayBeMap;
  private @Nullable JsonValues elements;

  /** Takes the place of the members once there are more keys than a record can have. */
  private @Nullable JsonValues mapValues;

  private long count;
  private long objects;
  private long lastOwner = -1;
  private boolean nulls;
  private boolean blanks;

  /** What a pass learns besides types. */
  static final class Limits {
    int longestText;
    @Nullable String repeatedKey;
  }

  JsonValues(boolean mayBeMap) {
    this.mayBeMap = mayBeMap;
  }

  /** Takes the value at which the parser stands. */
  void add(JsonParser json, Limits limits) throws IOException {
    count++;
    switch (json.currentToken()) {
      case START_OBJECT -> addObject(json, limits);
      case START_ARRAY -> {
        JsonValues each = elements();
        while (json.nextToken() != JsonToken.END_ARRAY) {
          each.add(json, limits);
        }
      }
      case VALUE_NULL -> nulls = true;
      case VALUE_STRING -> {
        limits.longestText = Math.max(limits.longestText, json.getTextLength());
        addString(json.getText());
      }
      default -> singles.add(json.getText());
    }
  }

  private void addString(String text) {
    if (text.isBlank()) {
      blanks = true;
      return;
    }
    // JSON has numbers and booleans of its own, so "42" is meant as text.
    singles.keep(type -> !type.isNumber() && type.type() != Scalar.BOOLEAN);
    singles.add(text);
  }

  private void addObject(JsonParser json, Limits limits) throws IOException {
    objects++;
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      String key = json.currentName();
      json.nextToken();
      JsonValues member = member(key);
      if (member == null) {
        json.skipChildren();
        continue;
      }
      if (mapValues == null && member.lastOwner == objects) {
        limits.repeatedKey = key;
      }
      member.lastOwner = objects;
      member.add(json, limits);
    }
  }

  private @Nullable JsonValues member(String key) {
    if (mapValues == null && members.size() > Shape.Struct.MAX_SLOTS && !members.containsKey(key)) {
      return mayBeMap ? asMap() : null;
    }
    return mapValues != null ? mapValues : members.computeIfAbsent(key, k -> new JsonValues(true));
  }

  private JsonValues elements() {
    if (elements == null) {
      elements = new JsonValues(true);
    }
    return elements;
  }

  private JsonValues asMap() {
    if (mapValues == null) {
      mapValues = new JsonValues(true);
      members.values().forEach(mapValues::addAll);
      members.clear();
    }
    return mapValues;
  }

  private void addAll(JsonValues other) {
    count += other.count;
    objects += other.objects;
    nulls |= other.nulls;
    blanks |= other.blanks;
    singles.addAll(other.singles);
    if (other.elements != null) {
      elements().addAll(other.elements);
    }
    if (other.mapValues != null) {
      asMap().addAll(other.mapValues);
    }
    other.members.forEach((key, values) -> requireNonNull(member(key)).addAll(values));
  }

  /** Adds the pointer and length of each array of objects that is reached through keys alone. */
  void findTables(JsonPointer here, Map<String, Long> tables) {
    if (elements != null && elements.objects > 0) {
      tables.put(here.toString(), elements.objects);
    }
    members.forEach((key, values) -> values.findTables(here.appendProperty(key), tables));
  }

  /** The fields for the objects that were seen. */
  List<Shape.Member> fields(Findings findings) {
    List<Shape.Member> fields = new ArrayList<>();
    members.forEach(
        (key, values) -> {
          if (key.isBlank()) {
            findings.note("The key " + JavaText.literal(key) + " is blank, so it is left out.");
          } else {
            Shape.Member own = values.field(key, findings);
            fields.add(
                new Shape.Member(
                    key,
                    own.shape().optionalIf(values.nulls || values.count < objects),
                    own.remark()));
          }
        });
    return fields;
  }

  private Shape.Member field(String key, Findings findings) {
    boolean hasLone =
        elements != null
            && elements.elements == null
            && !blanks
            && (objects > 0 || !singles.isEmpty());
    Shape shape = hasLone ? withLoneValues().shape(findings) : shape(findings, true);
    if (shape == null) {
      return new Shape.Member(
          key,
          new Shape.Single(Scalar.STRING, "json"),
          "No one type holds its values, so each is kept as JSON text.");
    } else if (hasLone) {
      return new Shape.Member(
          key,
          new Shape.ListOf(shape),
          "Some rows have one value and no array, which is read as a list of one.");
    }
    Shape.Member plain = new Shape.Member(key, shape, isEmpty() ? "No row has a value here." : "");
    Shape.Single single = singles.shape(ValueStyle.UNKNOWN_MARK, DateOrder.UNKNOWN);
    return blanks ? plain : singles.asTime(key, single).orElse(plain);
  }

  /** The elements of its arrays, together with its values that are in none. */
  private JsonValues withLoneValues() {
    JsonValues all = new JsonValues(true);
    all.addAll(this);
    all.elements = null;
    all.nulls = false;
    all.addAll(elements());
    return all;
  }

  private boolean isEmpty() {
    return singles.isEmpty()
        && members.isEmpty()
        && mapValues == null
        && (elements == null || elements.count == 0);
  }

  /** The type, or null if no one type holds all the values. */
  private @Nullable Shape shape(Findings findings) {
    return shape(findings, false);
  }

  private @Nullable Shape shape(Findings findings, boolean isField) {
    boolean single = blanks || !singles.isEmpty();
    if ((single ? 1 : 0) + (objects > 0 ? 1 : 0) + (elements != null ? 1 : 0) > 1) {
      return null;
    }
    if (elements != null) {
      Shape element = elements.shape(findings);
      return element == null ? null : new Shape.ListOf(element).optionalIf(nulls);
    }
    if (objects == 0) {
      Shape.Single type = singles.shape(ValueStyle.UNKNOWN_MARK, DateOrder.UNKNOWN);
      // A field's pattern would also hold for the keys of its maps.
      Shape.Single own = type.format().isEmpty() || isField ? type : Shape.Single.TEXT;
      return own.optionalIf(nulls || (blanks && own.type() != Scalar.STRING));
    }
    if (members.keySet().stream().allMatch(key -> DATA_KEY.matcher(key).matches())) {
      Shape value = asMap().shape(findings);
      return value == null ? null : new Shape.MapOf(Shape.Single.TEXT, value).optionalIf(nulls);
    }
    Shape.Struct struct = Shape.Struct.fitting(fields(findings), List.of(), findings);
    return struct.members().isEmpty() ? null : struct.optionalIf(nulls);
  }
}

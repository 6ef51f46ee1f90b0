package dev.tenon.io.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.internal.format.RejectsLayout;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.files.FolderKeys;
import dev.tenon.io.internal.values.NameIndex;
import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Bad rows as JSON Lines, with the reason under a key that no record has.
 *
 * @param kind tells one record's from another's
 */
public record JsonRejects(String kind, String heading, FolderKeys keys) implements RejectsLayout {
  private static final Pattern OLD_REASON =
      Pattern.compile("^\\s*\"" + REASON + "\"\\s*:\\s*\"(?:[^\"\\\\]++|\\\\.)*+\"\\s*,?");

  @Override
  public @Nullable String withReason(String raw, String reason) {
    String object = raw.stripLeading();
    if (!object.startsWith("{")) {
      return null;
    }
    String entries = OLD_REASON.matcher(withOverruledRenamed(object).substring(1)).replaceFirst("");
    StringBuilder line =
        new StringBuilder("{" + Jackson.quoted(REASON) + ":" + Jackson.quoted(reason));
    for (FolderKeys.Key key : keys.keys()) {
      String value = key.spelt(ValueStyle.FIXED);
      line.append(',')
          .append(Jackson.quoted(key.field().externalName()))
          .append(':')
          .append(value == null ? "null" : Jackson.quoted(value));
    }
    return line + (entries.stripLeading().startsWith("}") ? "" : ",") + entries;
  }

  private String withOverruledRenamed(String object) {
    if (keys.keys().isEmpty()) {
      return object;
    }
    NameIndex overruling =
        new NameIndex(keys.keys().stream().map(key -> NameIndex.namesOf(key.field())).toList());
    StringBuilder renamed = new StringBuilder(object);
    try (JsonParser json = Jackson.forCopies().createParser(object)) {
      json.nextToken();
      while (json.nextToken() == JsonToken.FIELD_NAME) {
        if (overruling.find(json.currentName()) != null) {
          int start =
              (int) json.currentTokenLocation().getCharOffset()
                  + renamed.length()
                  - object.length();
          renamed.insert(renamed.indexOf("\"", start + 1), OVERRULED);
        }
        json.nextToken();
        json.skipChildren();
      }
    } catch (IOException whichMayBeWhyItIsRejected) {
      // The keys before the fault have been renamed.
    }
    return renamed.toString();
  }
}

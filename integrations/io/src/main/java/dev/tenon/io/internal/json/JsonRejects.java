package dev.tenon.io.internal.json;

import dev.tenon.internal.format.RejectsLayout;
import dev.tenon.io.internal.files.FolderKeys;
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
    String entries = OLD_REASON.matcher(object.substring(1)).replaceFirst("");
    StringBuilder line =
        new StringBuilder("{" + Jackson.quoted(REASON) + ":" + Jackson.quoted(reason));
    for (FolderKeys.Key key : keys.keys()) {
      String name = Jackson.quoted(key.field().externalName()) + ":";
      if (key.text() != null && !entries.contains(name)) {
        line.append(',').append(name).append(Jackson.quoted(key.text()));
      }
    }
    return line + (entries.stripLeading().startsWith("}") ? "" : ",") + entries;
  }
}

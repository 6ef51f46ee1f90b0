package dev.tenon.jdbc.internal;

import java.util.regex.Pattern;

/** What can be told of a statement from its text. */
final class SqlText {
  private static final Pattern QUOTED =
      Pattern.compile(
          "'[^']*+'|\"[^\"]*+\"|`[^`]*+`|(\\$\\w*+\\$).*?\\1|(--[^\\n]*+|/\\*.*?\\*/)",
          Pattern.DOTALL);

  private static final Pattern WRITE =
      Pattern.compile(
          "(?i)(?:^|[();])\\s*+(?:(?:INSERT|REPLACE|MERGE)\\s++(?:\\w++\\s++){0,2}INTO|DELETE\\s++FROM"
              + "|UPDATE\\s++(?:[^\\s()]++\\s++){1,5}SET)\\b");

  private SqlText() {}

  /** Whether it inserts, updates or deletes, also in a {@code WITH} or a subquery. */
  static boolean writes(String sql) {
    return WRITE
        .matcher(QUOTED.matcher(sql).replaceAll(found -> found.group(2) == null ? "x" : " "))
        .find();
  }
}

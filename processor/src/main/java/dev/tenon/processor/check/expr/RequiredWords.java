package dev.tenon.processor.check.expr;

import java.util.Comparator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds plain text that is in everything which a regex matches. */
final class RequiredWords {
  /** From any of these on, it takes a parser to tell what is plain. */
  private static final Pattern INTRICATE = Pattern.compile("[\\[(\\\\{]");

  /** Three characters or more, of which none is optional or repeated. */
  private static final Pattern WORD = Pattern.compile("(?:[\\w ,:;/@=%&#-](?![*+?{\\\\(])){3,}");

  private RequiredWords() {}

  /**
   * The empty text if there is none, or if the regex fails quickly anyway, as it starts with no
   * wildcard.
   */
  static String longestOf(String regex) {
    if (!regex.startsWith(".") || regex.contains("|")) {
      return "";
    }
    int end =
        INTRICATE
            .matcher(regex)
            .results()
            .mapToInt(MatchResult::end)
            .findFirst()
            .orElse(regex.length());
    return WORD.matcher(regex.substring(0, end))
        .results()
        .map(MatchResult::group)
        .max(Comparator.comparingInt(String::length))
        .orElse("");
  }
}

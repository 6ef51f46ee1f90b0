package dev.tenon.internal.text;

import dev.tenon.internal.Quotes;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Names as people type them. */
public final class Names {
  private static final int MOST_LISTED = 30;

  private Names() {}

  /** What is left of a name without its case, spaces, underscores, hyphens and dots. */
  public static String loose(String name) {
    StringBuilder kept = new StringBuilder(name.length());
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (!isSpace(c) && c != '_' && c != '-' && c != '.') {
        kept.append(c);
      }
    }
    return Normalizer.normalize(kept, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }

  /** The text without the spaces around it, also those that {@link String#strip} leaves. */
  public static String trim(String text) {
    int from = 0;
    int to = text.length();
    while (from < to && isSpace(text.charAt(from))) {
      from++;
    }
    while (from < to && isSpace(text.charAt(to - 1))) {
      to--;
    }
    return text.substring(from, to);
  }

  /** White space, no-break spaces, and the invisible ones that pasted text brings along. */
  public static boolean isSpace(char c) {
    return (c <= ' ' || c >= 0xA0)
        && (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0x200B || c == 0xFEFF);
  }

  /** Words to add to a message, if one of the candidates looks like one of a field's names. */
  public static String suggestion(List<String> names, List<String> candidates) {
    return names.stream()
        .flatMap(name -> nearest(name, candidates).stream())
        .findFirst()
        .map(near -> " (is it " + Quotes.around(near) + "? @Field can name it)")
        .orElse("");
  }

  /** The candidate that is most likely a misspelling of the name, if any is. */
  private static Optional<String> nearest(String name, List<String> candidates) {
    String wanted = loose(name);
    int allowed = Math.max(1, wanted.length() / 3);
    String best = null;
    int bestDistance = Integer.MAX_VALUE;
    for (String candidate : candidates) {
      String seen = loose(candidate);
      if (seen.isEmpty() || seen.length() > wanted.length() * 3 + 10) {
        continue;
      }
      int distance = distance(wanted, seen);
      boolean near = distance <= allowed || (wanted.length() > 2 && seen.contains(wanted));
      if (near && distance < bestDistance) {
        best = candidate;
        bestDistance = distance;
      }
    }
    return Optional.ofNullable(best);
  }

  /** Edits from one text to the other, where swapping two neighbours is one edit. */
  private static int distance(String a, String b) {
    int[][] edits = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[a.length()][b.length()];
  }

  /** The first of some columns' names, for a message. */
  public static String listed(List<String> names) {
    return names.stream().limit(MOST_LISTED).map(Quotes::around).collect(Collectors.joining(", "))
        + (names.size() > MOST_LISTED ? ", ..." : "");
  }
}

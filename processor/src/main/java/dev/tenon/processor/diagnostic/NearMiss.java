package dev.tenon.processor.diagnostic;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Finds the name that a misspelt one was meant to be. */
public final class NearMiss {
  private static final int LONGEST_COMPARED = 64;

  private NearMiss() {}

  public static Optional<String> of(String typed, Collection<String> candidates) {
    String wanted = plain(typed);
    int allowed = wanted.length() <= 2 ? 0 : Math.max(1, wanted.length() / 3);
    // Any two letters are close to any other two, so there only a swap counts.
    String swapped = wanted.length() == 2 ? new StringBuilder(wanted).reverse().toString() : wanted;
    return candidates.stream()
        .filter(
            candidate ->
                !candidate.equals(typed)
                    && (distance(wanted, plain(candidate)) <= allowed
                        || swapped.equals(plain(candidate))))
        .min(Comparator.comparingInt(candidate -> distance(wanted, plain(candidate))));
  }

  /**
   * The same where names differ little, as those of built-ins do: only a slip of one key counts.
   */
  public static Optional<String> ofSlip(String typed, Collection<String> candidates) {
    return of(typed, candidates).filter(near -> distance(plain(typed), plain(near)) <= 1);
  }

  /** The near miss as a note, or else the fallback. */
  public static String hint(String typed, Collection<String> candidates, String fallback) {
    return of(typed, candidates).map(NearMiss::ask).orElse(fallback);
  }

  public static String ask(String name) {
    return "did you mean `" + name + "`?";
  }

  /** A name without what is only a matter of style: its case and its underscores. */
  public static String plain(String name) {
    String plain = name.replace("_", "").toLowerCase(Locale.ROOT);
    return plain.substring(0, Math.min(plain.length(), LONGEST_COMPARED));
  }

  /** Edits between two words, where swapping neighbours counts as one. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}

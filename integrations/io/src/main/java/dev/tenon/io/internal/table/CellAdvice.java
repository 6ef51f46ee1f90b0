package dev.tenon.io.internal.table;

import dev.tenon.internal.text.Names;
import dev.tenon.internal.text.Refusal;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Names the option for a refused cell that is likely to be no data at all. */
final class CellAdvice {
  private static final Set<String> MISSING_WORDS =
      Set.of("na", "n/a", "#n/a", "null", "none", "nil", "nan", "-", "--", "?", ".", "\\n");
  private static final Set<String> TOTALS =
      Set.of("total", "totals", "total:", "grand total", "sum", "summe");
  private static final Set<String> UNITS =
      Set.of(
          "kg", "g", "m", "cm", "mm", "km", "s", "ms", "min", "h", "l", "ml", "pcs", "eur", "usd",
          "gbp", "hz", "hpa", "kw", "kwh");
  private static final Pattern SIGN_OF_A_UNIT =
      Pattern.compile("[(\\[]\\D+[)\\]]|\\p{L}{0,4}[%/°²³µ\\p{Sc}]\\D{0,4}");
  private static final int LONGEST = 20;

  private CellAdvice() {}

  static Refusal on(Refusal refusal, String text, boolean hasHeader) {
    String word = Names.trim(text);
    if (word.isEmpty() || word.length() > LONGEST) {
      return refusal;
    }
    String lower = word.toLowerCase(Locale.ROOT);
    if (MISSING_WORDS.contains(lower)) {
      return refusal.advising("if it stands for no value, say so with missing(\"" + word + "\")");
    } else if (TOTALS.contains(lower)) {
      return refusal.advising("if its row only closes the table, say skipLast(1)");
    }
    return hasHeader
            && (UNITS.contains(lower)
                || (!word.chars().allMatch(CellAdvice::isPlain)
                    && SIGN_OF_A_UNIT.matcher(word).matches()))
        ? refusal.advisingInstead("if its row only gives the units, say skipAfterHeader(1)")
        : refusal;
  }

  private static boolean isPlain(int letter) {
    return letter < 0x80 && Character.isLetterOrDigit(letter);
  }
}

package dev.tenon.processor.syntax;

import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.diagnostic.Span;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What people bring from SQL, Java and data frames, and how a step says the same. */
final class Habits {
  /** Characters on either side of an error that are looked at, which bounds the matching. */
  private static final int REACH = 80;

  /** Stands in a pattern, and in the text that it is tried on, where the parser stopped. */
  private static final String HERE = "¦";

  private static final Map<String, String> STEPS =
      Map.ofEntries(
          Map.entry("select", "keep"),
          Map.entry("where", "filter"),
          Map.entry("having", "filter"),
          Map.entry("order", "sort"),
          Map.entry("orderby", "sort"),
          Map.entry("sortby", "sort"),
          Map.entry("limit", "take"),
          Map.entry("head", "take"),
          Map.entry("skip", "drop"),
          Map.entry("offset", "drop"),
          Map.entry("mutate", "add"),
          Map.entry("update", "set"),
          Map.entry("delete", "remove"),
          Map.entry("groupby", "group"),
          Map.entry("summarize", "aggregate"),
          Map.entry("melt", "unpivot"),
          Map.entry("inner", "join"));

  /**
   * The first that fits is given. In its advice and its rewriting, {@code $1} is the pattern's
   * first group.
   */
  private static final List<Habit> HABITS =
      List.of(
          habit("^\\s*¦(--|/\\*)", "a comment starts with //"),
          habit("¦is\\s+not\\s+null\\b", "write `!= null`", "!= null"),
          habit("¦is\\s+null\\b", "write `== null`", "== null"),
          habit("¦is\\s+not\\b", "write `!= null`"),
          habit("¦is\\b", "write `== null`"),
          habit("¦not\\s+in\\b", "write `!(x in [a, b])`"),
          habit("\\bnot\\s+¦|¦not\\b", "write `!` for `not`, with brackets round a comparison"),
          habit("\\bon\\s.*¦(and\\b|&&)", "put a comma between keys: on a == b, c == d"),
          habit("¦and\\b", "write `&&` for `and`", "&&"),
          habit("¦or\\b", "write `||` for `or`", "||"),
          habit("<¦>", "write `!=` for `<>`", "!="),
          habit("([=!]=)¦=", "write `$1`, which compares by value", "$1"),
          habit("¦i?like\\b", "use startsWith(s, part), endsWith, contains or matches(s, regex)"),
          habit("([\\w.]+)\\s+¦between\\b", "write `$1 >= low && $1 <= high`"),
          habit("\\bin\\s*¦\\(|\\bin\\s*\\([^()]*¦,", "a list has square brackets: in [a, b]"),
          habit(
              "\\bcase\\s+¦|\\b(if|switch)\\s*(\\(.*\\)\\s*)?¦|¦then\\b",
              "to choose a value, write `c ? a : b` or `match x { \"A\" -> 1, else -> 0 }`"),
          habit(
              "\\bcount\\s*\\(\\s*distinct\\s+¦([\\w.]+)",
              "write countDistinct($1)",
              "countDistinct($1"),
          habit("\\b(left|right|full)\\s+¦outer\\b", "write `$1 join`", "$1"),
          habit("\\bunion\\s+all\\s+¦", "leave `all` out: `union` keeps every row", "union "),
          habit("\\brename\\s.*?([\\w.]+)\\s+¦(?:as|to)\\s+(\\w+)", "write `$1 -> $2`"),
          habit("->\\s*\\w+¦\\.", "the new name stands alone, as the field stays in its parent"),
          habit("\\bkeep\\s.*?(\\w+)\\s+¦as\\s+(\\w+)", "rename it first: rename $1 -> $2"),
          habit(
              "(\\w+)¦(\\([^()]*\\))\\s+as\\s+(\\w+)",
              "the name comes first: $3 = $1$2",
              "$3 = $1$2"),
          habit(
              "\\b(?:by|per|on|keep)\\s[^{]*?(\\w+)¦(\\([^()]*\\))",
              "only fields can stand here; make one in an earlier step: add key = $1$2"),
          habit(
              "\\bgroup\\s+by\\s[^;]*¦\\s*($|[;{])",
              "name the list of each group's rows, as in `as rows`; for totals, use `aggregate by ... { n = count() }`"),
          habit(
              "\\bdistinct\\s+¦(?:by\\s+)?(\\w[\\w., ]*)",
              "`distinct` compares whole rows; write `deduplicate by $1 keep first`"),
          habit("\\bdrop\\s+¦(\\w+)", "to drop a field, write `remove $1`; a parameter is `\\$$1`"),
          habit("\\b(?:take|top|sample|seed|merge)\\s+¦([a-z]\\w*)\\b(?<!by)", "write `\\$$1`"),
          habit(
              "\\blet\\s+(\\w+)\\s*=\\s*¦",
              "`let` names a branch; for a field, write `add $1 = ...`"),
          habit("\\bset\\s+([\\w.]+)\\s*¦([-+*/])=", "write `set $1 = it $2 ...`"),
          habit("([\\w.]+)¦\\[(\\w+)\\]", "write at($1, $2)", "at($1, $2)"),
          habit("\\b(filter|by|=)\\s+\\w+\\s*¦->", "there are no lambdas: name the fields alone"),
          habit(
              "\\((int|long|double|String)\\)\\s*¦|\\bcast\\s*\\(.*¦as\\b",
              "convert with toInt(x), toLong, toDouble, toDecimal or toText"),
          habit("\\?¦\\.", "write `.` alone: a path goes through optional records", "."),
          habit("\\?¦:", "write `??` for a default", "??"),
          habit("\\d¦[fdl]\\b", "leave the letter out: a number takes the type that it needs"),
          habit(
              "\\\\([\"'])¦", "strings have no escapes: put one that holds $1 in the other quotes"),
          habit("¦=(?!=)", "write `==` to compare", "=="));

  private Habits() {}

  /** The rewriting, if there is one, stands in the place of all that the pattern matches. */
  private record Habit(Pattern pattern, String advice, @Nullable String rewriting) {

    /** The text starts at an offset. Whatever a pattern matches holds the mark of the error. */
    Optional<Advice> on(String text, int offset) {
      Matcher matcher = pattern.matcher(text);
      if (!matcher.find()) {
        return Optional.empty();
      }
      int start = offset + matcher.start();
      int end = offset + matcher.end() - HERE.length();
      return Optional.of(
          new Advice(
              filled(advice, text),
              rewriting == null ? null : Mend.replace(start, end, filled(rewriting, text))));
    }

    private String filled(String template, String text) {
      Matcher matcher = pattern.matcher(text);
      int start = matcher.find() ? matcher.start() : 0;
      StringBuilder replaced = new StringBuilder();
      matcher.appendReplacement(replaced, template);
      return replaced.substring(start);
    }
  }

  private static Habit habit(String pattern, String advice) {
    return habit(pattern, advice, null);
  }

  private static Habit habit(String pattern, String advice, @Nullable String rewriting) {
    return new Habit(Pattern.compile(pattern, Pattern.CASE_INSENSITIVE), advice, rewriting);
  }

  /** The step that does what another tool calls by this word. */
  static Optional<String> step(String word) {
    return Optional.ofNullable(STEPS.get(word.replace("_", "").toLowerCase(Locale.ROOT)));
  }

  /** What to write instead, if the text around a syntax error shows what was meant. */
  static Optional<Advice> advice(Span error) {
    String line = error.lineText().replace(HERE, " ");
    int at = Math.min(error.column(), line.length());
    String text =
        line.substring(Math.max(0, at - REACH), at)
            + HERE
            + line.substring(at, Math.min(line.length(), at + REACH));
    return HABITS.stream()
        .flatMap(habit -> habit.on(text, error.start() - Math.min(at, REACH)).stream())
        .findFirst();
  }
}

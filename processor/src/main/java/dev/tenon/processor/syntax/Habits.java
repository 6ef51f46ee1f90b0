package dev.tenon.processor.syntax;

import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.diagnostic.Span;
import java.util.List;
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

  private static final String SUBQUERY = "\\(\\s*select\\s[^¦]*¦";
  private static final String LISTS =
      "a path goes through a list, as in any(lines.price > 5) or sum(lines.price)";

  /**
   * The first that fits is given. In its advice and its rewriting, {@code $1} is the pattern's
   * first group.
   */
  private static final List<Habit> HABITS =
      List.of(
          habit("^\\s*¦(--|/\\*)", "a comment starts with //"),
          habit(
              "^\\s*¦\\.\\w",
              "steps are not chained: start the line with the step's keyword, with no `.`"),
          habit(
              "\\bnot\\s+¦exists\\b|¦not\\s+in\\s*\\(\\s*select\\b",
              "that is a step: `anti join other on KEYS` keeps the rows that have no match"),
          habit(
              "\\b(in|exists)\\s*" + SUBQUERY,
              "that is a step: `semi join other on KEYS` keeps the rows that have a match"),
          habit(
              SUBQUERY,
              "name it in an earlier step, as in `let all = { aggregate { average = mean(x) } }`, and write \\$all.average"),
          habit("\\b(?:left\\s+)¦(semi|anti)\\b", "write `$1 join`", "$1"),
          habit("\\bjoin\\s.*¦using\\s*\\(([^()]*)\\)", "write `on $1`"),
          habit(
              "\\bjoin\\s+(\\w+)\\s+¦(?!(?:on|as|where)\\b)(\\w+)\\s+on\\b",
              "write `join $1 as $2 on`",
              "join $1 as $2 on"),
          habit(
              "\\bjoin\\s+\\w+(\\s+as\\s+\\w+)?\\s*¦\\s*$",
              "say which rows match with `on KEYS` or `where EXPR`; for every pair, write `cross join`"),
          habit("\\bhow\\s*¦=\\s*.(left|right)", "the kind comes first: `$1 join other on KEYS`"),
          habit("\\bmerge\\s+¦(\\w+)\\s+on\\b", "to pair rows, write `join $1 on KEYS`"),
          habit(
              "\\bbring\\s.*¦where\\b",
              "`bring` takes no condition: filter the other side in a `let`, or use `left join ... where`"),
          habit(
              "\\bbring\\s.*\\bon\\s.*¦[<>]",
              "`on` takes equal keys; for the nearest row, go on with `asof a >= b`"),
          habit(
              "\\bjoin\\s.*\\bon\\s.*¦([<>]|!=|between\\b)",
              "`on` takes only equal keys; any other condition goes after `where`, behind the keys or in their place, and `as p` lets it say p.field for the other side"),
          habit("\\)\\s*¦over\\b", "that is a step: window by key sort by t { place = rank() }"),
          habit("¦partition\\s+by\\b", "write `by` alone", "by"),
          habit("¦order\\s+by\\b", "write `sort by`", "sort by"),
          habit(
              "\\bwindow\\s.*¦(rows|range|preceding|following)\\b",
              "a frame counts this row too: `2 preceding` is `over 3 rows`, `2 following` is `over 3 rows ahead`, and time is `over 7 days`"),
          habit(
              "\\)\\s*¦filter\\s*\\(",
              "the condition goes inside: count(where c), or sum(x where c)"),
          habit("¦nulls\\s+last\\b", "leave it out: absent values always come last"),
          habit(
              "([\\w.]+)(?:\\s+(?:asc|desc))?\\s+¦nulls\\s+first\\b",
              "absent values come last; to have them first, put `$1 != null,` before this key"),
          habit("\\bascending\\s*¦=", "a key rises, unless `desc` follows it: sort by x desc"),
          habit(
              "\\bextract\\s*\\(\\s*(\\w+)\\s+¦from\\s+([\\w.]+)",
              "each part of a time has a function, as in year($2) or month($2)"),
          habit(
              "\\binterval\\s+¦",
              "write plusDays(t, n), or plusMonths, plusHours and so on; a negative n goes back"),
          habit(
              "\\b(?:date|timestamp)\\s+¦(['\"])",
              "text alone is a date where one is needed: leave the word before it out",
              "$1"),
          habit(
              "¦at\\s+time\\s+zone\\b",
              "inZone(instant, zone) gives the local time, and atZone(localTime, zone) the instant"),
          habit(
              "\\b(?-i:[A-Z]\\w*)¦::(\\w+)",
              "there are no method references: name the field alone, as `$1`; " + LISTS),
          habit(
              "\\w\\s*\\(\\s*\\w+\\s*¦->", "there are no lambdas: name the fields alone; " + LISTS),
          habit(
              "\\bnew\\s+¦BigDecimal\\b",
              "write the number alone: it takes the type that it needs"),
          habit("¦~", "write `!` for \"not\"", "!"),
          habit("([\\w.]+)\\s*\\*¦\\*\\s*([\\w.]+)", "write pow($1, $2)", "pow($1, $2)"),
          habit(
              "([\\w.]+)\\[(\\w+)¦:(\\w+)\\]", "for a part of a text, write substring($1, $2, $3)"),
          habit(
              "\\b(take|drop|top|sample)\\s*¦\\(([\\d.]+)\\)",
              "a step has no brackets: $1 $2",
              "$1 $2"),
          habit(
              "\\b(keep|remove|by|on|per)\\s*¦[\\[\"'(]",
              "name the fields with no quotes or brackets: $1 a, b"),
          habit(
              "\\bkeep\\s.*\\w\\s*¦[-+*/]",
              "`keep` only chooses fields; make the field first, with `add name = EXPR`"),
          habit("¦is\\s+not\\s+null\\b", "write `!= null`", "!= null"),
          habit("¦is\\s+null\\b", "write `== null`", "== null"),
          habit("¦is\\s+not\\b", "write `!= null`"),
          habit("¦is\\b", "write `== null`"),
          habit("¦not\\s+in\\b", "write `!(x in [a, b])`; unlike SQL, that is true of an absent x"),
          habit("\\bnot\\s+¦|¦not\\b", "write `!` for `not`, with brackets round a comparison"),
          habit(
              "\\bon\\s.*¦(and\\b|&&)",
              "put a comma between keys, and any other condition after `where`: on a == b, c == d where e > f"),
          habit("¦and\\b", "write `&&` for `and`", "&&"),
          habit("¦or\\b", "write `||` for `or`", "||"),
          habit(
              "<¦>",
              "write `!=` for `<>`; unlike SQL, an absent value differs from any other",
              "!="),
          habit("([=!]=)¦=", "write `$1`, which compares by value", "$1"),
          habit("¦i?like\\b", "use startsWith(s, part), endsWith, contains or matches(s, regex)"),
          habit("([\\w.]+)\\s+¦between\\b", "write `$1 >= low && $1 <= high`"),
          habit("\\bin\\s*¦\\(|\\bin\\s*\\([^()]*¦,", "a list has square brackets: in [a, b]"),
          habit(
              "\\bcase\\s+¦|\\b(if|switch)\\s*(\\(.*\\)\\s*)?¦|¦(then|if)\\b",
              "to choose a value, write `c ? a : b` or `match x { \"A\" -> 1, else -> 0 }`"),
          habit(
              "\\bcount\\s*\\(\\s*distinct\\s+¦([\\w.]+)",
              "write countDistinct($1)",
              "countDistinct($1"),
          habit(
              "\\b(?!count\\b)(\\w+)\\s*\\(\\s*distinct\\s+¦([\\w.]+)",
              "gather the distinct values first, with `values = set($2)`, and write $1(values) in a later step"),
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
              "\\b(?:by|per)\\s[^{]*?(\\w+)¦(\\([^()]*\\))",
              "a computed key needs a name: key = $1$2"),
          habit(
              "\\b(?:on|keep)\\s[^{]*?(\\w+)¦(\\([^()]*\\))",
              "only fields can stand here; make one in an earlier step: add key = $1$2"),
          habit(
              "\\bgroup(\\s+by\\s[^;]*)¦\\{",
              "for totals, write `aggregate` in place of `group`",
              "aggregate$1{"),
          habit(
              "\\bgroup\\s+by\\s[^;]*¦\\s*($|;)",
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
          habit("\\b(filter|by|=)\\s+\\w+\\s*¦->", "there are no lambdas: name the fields alone"),
          habit(
              "\\((int|long|double|String)\\)\\s*¦|\\bcast\\s*\\(.*¦as\\b|¦::",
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

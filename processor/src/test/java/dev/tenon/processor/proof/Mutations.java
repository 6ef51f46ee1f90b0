package dev.tenon.processor.proof;

import dev.tenon.processor.proof.oracle.Dice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Changes a few tokens of some steps, as a slip of the hand or a misunderstanding would. */
final class Mutations {
  private static final Pattern TOKEN =
      Pattern.compile(
          "'[^'\\n]*'|\"[^\"\\n]*\"|\\d+(\\.\\d+)?L?|\\$?\\w+|->|\\?\\?|[<>=!]=|&&|\\|\\||\\s+|.");

  /** Words that may stand in each other's place, so that many mutants get past the parser. */
  private static final List<List<String>> FAMILIES =
      Stream.of(
              "+ - * / % ?? < <= > >= == != && || in",
              "count countDistinct sum mean min max median stddev variancePop first last any all list set concat lag lead",
              "upper trim length abs floor round sqrt year hour toText toInt toLong toDouble toDecimal toBoolean toDate size least zip rank",
              "at div pow nullIf split joinText contains matches extract formatDate plusDays daysBetween greatest corr quantile collect",
              "remove keep require unnest flatten renest explode filter take drop union from apply",
              "add set fuse",
              "left right full",
              "else warn fail")
          .map(family -> List.of(family.split(" ")))
          .toList();

  private static final List<String> VALUES =
      List.of(
          "null",
          "true",
          "it",
          "[]",
          "[null]",
          "[[]]",
          "[1, 2.5]",
          "0",
          "-1",
          "1.5",
          "-0.0",
          "2147483648",
          "-2147483648",
          "9223372036854775808",
          "1e999",
          "1e-999",
          "1e999999999",
          "1_000",
          "007",
          "''",
          "'OPEN'",
          "'('",
          "'2021-02-30'",
          "'$L %s \\'",
          "'*/ \\u000a'",
          "'\"'",
          "$n",
          "$label",
          "$patch",
          "other",
          "rows",
          "count()",
          "rank()",
          "bracketed()",
          "*",
          "**",
          "`class`",
          "`a b`",
          "`$T`",
          "hashCode",
          "_",
          "\u00e9",
          "java",
          "String");

  private static final List<String> NOISE =
      List.of(
          "(",
          ")",
          "{",
          "}",
          "[",
          "]",
          ",",
          ".",
          ";",
          "\n",
          "=",
          "->",
          "?",
          ":",
          "!",
          "-",
          "$",
          "`",
          "'",
          "\"",
          "//",
          "#",
          "\\",
          "\b",
          "\u00a0",
          "\ud83d\ude00",
          " by ",
          " as ",
          " on ",
          " where ",
          " except ",
          " match ",
          " outer ",
          " desc ",
          "\nshow\n",
          "\ndistinct\n",
          "\ntake 1\n",
          "\naggregate {}\n");

  private final Dice dice;
  private final List<String> tokens;
  private final List<String> names;

  private Mutations(Dice dice, String steps, List<String> names) {
    this.dice = dice;
    this.tokens =
        TOKEN
            .matcher(steps)
            .results()
            .map(MatchResult::group)
            .collect(Collectors.toCollection(ArrayList::new));
    this.names =
        Stream.concat(names.stream(), tokens.stream().filter(token -> token.matches("[a-c]\\d+")))
            .toList();
  }

  /** A mutant of the steps, which may use any of the names. */
  static String of(String steps, List<String> names, Dice dice) {
    Mutations mutations =
        new Mutations(dice, dice.oneIn(6) ? withLinesMoved(steps, dice) : steps, names);
    for (int i = dice.oneIn(4) ? dice.between(2, 5) : 1; i > 0; i--) {
      mutations.changeToken();
    }
    return String.join("", mutations.tokens);
  }

  private static String withLinesMoved(String steps, Dice dice) {
    List<String> lines = new ArrayList<>(steps.lines().toList());
    int from = dice.between(0, lines.size() - 1);
    String line = dice.oneIn(2) ? lines.get(from) : lines.remove(from);
    lines.add(dice.between(0, lines.size()), line);
    return String.join("\n", lines);
  }

  private void changeToken() {
    if (!dice.oneIn(4) && swapForItsLike()) {
      return;
    }
    int at = dice.between(0, tokens.size() - 1);
    switch (dice.between(0, 4)) {
      case 0 -> tokens.set(at, "");
      case 1 -> tokens.add(at, dice.pick(NOISE));
      case 2 -> tokens.set(at, dice.pick(NOISE));
      case 3 -> Collections.swap(tokens, at, dice.between(0, tokens.size() - 1));
      default -> tokens.subList(at + 1, tokens.size()).clear();
    }
  }

  private boolean swapForItsLike() {
    List<Integer> places =
        IntStream.range(0, tokens.size())
            .filter(at -> isValue(tokens.get(at)) || !family(tokens.get(at)).isEmpty())
            .boxed()
            .toList();
    if (places.isEmpty()) {
      return false;
    }
    int at = dice.pick(places);
    String old = tokens.get(at);
    String fresh = dice.pick(!isValue(old) ? family(old) : dice.oneIn(2) ? names : VALUES);
    if (names.contains(old) && dice.oneIn(4)) {
      tokens.replaceAll(token -> token.equals(old) ? fresh : token);
    } else {
      tokens.set(
          at,
          isValue(old) && dice.oneIn(6)
              ? dice.pick(FAMILIES.get(dice.between(1, 2))) + "(" + old + ")"
              : fresh);
    }
    return true;
  }

  private boolean isValue(String token) {
    return names.contains(token) || token.matches("['\"\\d$].*|true|false|null|it");
  }

  private static List<String> family(String token) {
    return FAMILIES.stream().filter(family -> family.contains(token)).findFirst().orElse(List.of());
  }
}

package dev.tenon.cli;

import dev.tenon.FieldType.Scalar;
import dev.tenon.internal.text.Refusal;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.internal.text.ValueStyle.DateOrder;
import dev.tenon.io.internal.values.ValueParser;
import dev.tenon.io.internal.values.ValueParsers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A type that a column may have, under one way of spelling numbers or dates. */
record Candidate(Scalar type, char mark, ValueStyle style, String pattern, ValueParser parser) {
  /** Those of logs, mail and programs' own output. */
  static final List<String> PATTERNS =
      List.of(
          "yyyy-MM-dd HH:mm:ss z",
          "yyyy-MM-dd HH:mm z",
          "EEE, d MMM yyyy HH:mm:ss z",
          "EEE MMM d HH:mm:ss z yyyy",
          "EEE MMM d HH:mm:ss Z yyyy",
          "dd/MMM/yyyy:HH:mm:ss Z");

  static final List<Character> MARKS = List.of(ValueStyle.UNKNOWN_MARK, '.', ',');

  private static final List<Scalar> WHOLE = List.of(Scalar.INT, Scalar.LONG, Scalar.BIG_INTEGER);
  private static final List<Scalar> FRACTIONS = List.of(Scalar.DECIMAL, Scalar.DOUBLE);

  /** Codes that a number would spoil: 00501, a telephone number, an IP address. */
  private static final Pattern CODE =
      Pattern.compile("[+-]?0[0-9].*|\\+[0-9 ]{7,}|[0-9]{1,3}(?:\\.[0-9]{1,3}){3}");

  private static final Pattern EXPONENT = Pattern.compile("[0-9.,][eE][-+]?[0-9]");
  private static final Pattern TRUTH = Pattern.compile("(?i)true|false|yes|no|y|n");
  private static final Pattern IN_UTC = Pattern.compile("(?i).*(?:z|utc)");
  private static final ValueStyle STORED = ValueStyle.TABLE.withDecimalMark('.');

  /** Every candidate, the most telling first. A value's fallback, {@code String}, is not one. */
  static List<Candidate> all(ValueStyle base) {
    List<Candidate> all = new ArrayList<>(List.of(of(Scalar.BOOLEAN, base)));
    for (char mark : base.hasOptions() ? MARKS : MARKS.subList(0, 1)) {
      ValueStyle style = mark == ValueStyle.UNKNOWN_MARK ? base : base.withDecimalMark(mark);
      Stream.concat(WHOLE.stream(), FRACTIONS.stream())
          .forEach(
              type ->
                  all.add(
                      new Candidate(
                          type, mark, style, "", ValueParsers.of(type, Optional.empty(), style))));
    }
    for (DateOrder order :
        base.hasOptions() ? List.of(DateOrder.values()) : List.of(base.dateOrder())) {
      Stream.of(Scalar.DATE, Scalar.DATE_TIME, Scalar.INSTANT, Scalar.OFFSET_DATE_TIME)
          .forEach(type -> all.add(of(type, base.withDateOrder(order))));
    }
    Stream.of(Scalar.TIME, Scalar.DURATION, Scalar.UUID).forEach(type -> all.add(of(type, base)));
    PATTERNS.forEach(
        pattern ->
            all.add(
                new Candidate(
                    Scalar.INSTANT,
                    ValueStyle.UNKNOWN_MARK,
                    base,
                    pattern,
                    ValueParsers.of(Scalar.INSTANT, Optional.of(pattern), base))));
    return List.copyOf(all);
  }

  private static Candidate of(Scalar type, ValueStyle style) {
    return new Candidate(
        type, ValueStyle.UNKNOWN_MARK, style, "", ValueParsers.of(type, Optional.empty(), style));
  }

  boolean isWhole() {
    return WHOLE.contains(type);
  }

  boolean isNumber() {
    return isWhole() || FRACTIONS.contains(type);
  }

  /** Whether this is how the type is read under a file's options. */
  boolean appliesUnder(char mark, DateOrder order) {
    return switch (type) {
      case DATE, DATE_TIME, INSTANT, OFFSET_DATE_TIME ->
          !pattern.isEmpty() || style.dateOrder() == order;
      default -> !isNumber() || this.mark == mark;
    };
  }

  /** The same type, for a workbook's own numbers, to which no decimal mark applies. */
  Candidate forStoredValues() {
    return pattern.isEmpty() ? of(type, STORED) : this;
  }

  /** Whether Tenon reads the text as this type, and the text looks as if that is meant. */
  boolean takes(String text) {
    try {
      return suits(text) && parser.parse(text) != null;
    } catch (Refusal refusal) {
      return false;
    }
  }

  /** The parsers accept more than shows a type: 1 as a boolean, or 42.0 as an int. */
  private boolean suits(String text) {
    if (isNumber()) {
      return !CODE.matcher(text).matches() && (!isWhole() || isWrittenWhole(text));
    }
    return switch (type) {
      case BOOLEAN -> TRUTH.matcher(text).matches();
      case INSTANT -> !pattern.isEmpty() || IN_UTC.matcher(text).matches();
      case UUID -> text.contains("-");
      default -> !text.chars().allMatch(Character::isDigit);
    };
  }

  static boolean hasExponent(String text) {
    return (text.indexOf('e') >= 0 || text.indexOf('E') >= 0) && EXPONENT.matcher(text).find();
  }

  private boolean isWrittenWhole(String text) {
    if (hasExponent(text) || text.indexOf('%') >= 0) {
      return false;
    }
    if (style.decimalMark() != ValueStyle.UNKNOWN_MARK) {
      return text.indexOf(style.decimalMark()) < 0;
    }
    return text.indexOf('.') < 0 && text.indexOf(',') < 0;
  }
}

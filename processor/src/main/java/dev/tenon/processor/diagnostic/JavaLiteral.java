package dev.tenon.processor.diagnostic;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A string or a text block in Java source, with the place there of each character of its value. The
 * compiler gives the value, but not those places.
 */
public final class JavaLiteral {
  private static final Pattern UNICODE_ESCAPE = Pattern.compile("\\\\u+(\\p{XDigit}{4})");
  private static final String ESCAPE_LETTERS = "btnfrs";
  private static final String ESCAPED = "\b\t\n\f\r ";
  private static final int BLOCK_QUOTES = 3;

  private final List<Unit> units;
  private final String value;
  private final int start;
  private final int end;
  private final boolean isBlock;

  /** One character, and the source that spells it. */
  private record Unit(char value, int start, int end) {}

  private JavaLiteral(List<Unit> units, int start, int end, boolean isBlock) {
    this.units = units;
    this.value = textOf(units);
    this.start = start;
    this.end = end;
    this.isBlock = isBlock;
  }

  /** The literals of an expression that lies between two offsets. */
  public static List<JavaLiteral> allIn(CharSequence source, int from, int to) {
    List<Unit> units = withoutUnicodeEscapes(source, from, to);
    String text = textOf(units);
    List<JavaLiteral> literals = new ArrayList<>();
    for (int at = 0; at < text.length(); ) {
      if (text.startsWith("//", at) || text.startsWith("/*", at)) {
        String close = text.startsWith("//", at) ? "\n" : "*/";
        int found = text.indexOf(close, at + 2);
        at = found < 0 ? text.length() : found + close.length();
      } else if (text.charAt(at) == '\'') {
        at = endOf(text, at + 1, "'") + 1;
      } else if (text.charAt(at) == '"') {
        boolean isBlock = text.startsWith("\"\"\"", at);
        int quotes = isBlock ? BLOCK_QUOTES : 1;
        int close = endOf(text, at + quotes, "\"".repeat(quotes));
        List<Unit> inner = units.subList(at + quotes, close);
        int start = units.get(at + quotes - 1).end;
        int end = inner.isEmpty() ? start : inner.get(inner.size() - 1).end;
        literals.add(
            new JavaLiteral(
                withoutEscapes(isBlock ? withoutIndentation(inner) : inner), start, end, isBlock));
        at = close + quotes;
      } else {
        at++;
      }
    }
    return literals;
  }

  private static int endOf(String text, int from, String quotes) {
    int at = from;
    while (at < text.length() && !text.startsWith(quotes, at)) {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    return Math.min(at, text.length());
  }

  private static String textOf(List<Unit> units) {
    return units.stream().map(unit -> String.valueOf(unit.value)).collect(Collectors.joining());
  }

  /** Java reads these before all else, and takes any line end for a line feed. */
  private static List<Unit> withoutUnicodeEscapes(CharSequence source, int from, int to) {
    List<Unit> units = new ArrayList<>();
    Matcher escape = UNICODE_ESCAPE.matcher(source);
    boolean escaped = false;
    for (int at = from; at < to; at = units.get(units.size() - 1).end) {
      char next = source.charAt(at);
      if (next == '\\' && !escaped && escape.region(at, to).lookingAt()) {
        units.add(new Unit((char) Integer.parseInt(escape.group(1), 16), at, escape.end()));
      } else if (next == '\r') {
        units.add(new Unit('\n', at, at + (at + 1 < to && source.charAt(at + 1) == '\n' ? 2 : 1)));
        escaped = false;
      } else {
        units.add(new Unit(next, at, at + 1));
        escaped = next == '\\' && !escaped;
      }
    }
    return units;
  }

  /** What {@link String#stripIndent} leaves of the lines after the opening quotes. */
  private static List<Unit> withoutIndentation(List<Unit> units) {
    List<List<Unit>> lines = new ArrayList<>(List.of(new ArrayList<>()));
    for (Unit unit : units) {
      lines.get(lines.size() - 1).add(unit);
      if (unit.value == '\n') {
        lines.add(new ArrayList<>());
      }
    }
    List<String> texts = lines.stream().map(JavaLiteral::textOf).toList();
    int margin = Integer.MAX_VALUE;
    for (int i = 1; i < texts.size(); i++) {
      String line = texts.get(i);
      if (!line.isBlank() || i == texts.size() - 1) {
        margin = Math.min(margin, line.length() - line.stripLeading().length());
      }
    }
    List<Unit> kept = new ArrayList<>();
    for (int i = 1; i < lines.size(); i++) {
      List<Unit> line = lines.get(i);
      int end = texts.get(i).stripTrailing().length();
      kept.addAll(line.subList(Math.min(margin, end), end));
      if (i < lines.size() - 1) {
        kept.add(line.get(line.size() - 1));
      }
    }
    return kept;
  }

  private static List<Unit> withoutEscapes(List<Unit> units) {
    List<Unit> read = new ArrayList<>();
    IntPredicate isOctal =
        at -> at < units.size() && units.get(at).value >= '0' && units.get(at).value <= '7';
    for (int at = 0; at < units.size(); ) {
      Unit first = units.get(at++);
      if (first.value != '\\' || at == units.size()) {
        read.add(first);
      } else if (isOctal.test(at)) {
        int limit = at + (units.get(at).value <= '3' ? 3 : 2);
        int code = 0;
        while (at < limit && isOctal.test(at)) {
          code = code * 8 + units.get(at++).value - '0';
        }
        read.add(new Unit((char) code, first.start, units.get(at - 1).end));
      } else {
        Unit second = units.get(at++);
        int letter = ESCAPE_LETTERS.indexOf(second.value);
        if (second.value != '\n') {
          read.add(
              new Unit(
                  letter < 0 ? second.value : ESCAPED.charAt(letter), first.start, second.end));
        }
      }
    }
    return read;
  }

  public String value() {
    return value;
  }

  public boolean isBlock() {
    return isBlock;
  }

  /** Where the source between its quotes starts. */
  public int start() {
    return start;
  }

  /** Where the closing quotes start. */
  public int end() {
    return end;
  }

  /** Where the source of a character of the value starts. After the last comes {@link #end}. */
  public int startOf(int index) {
    return index < units.size() ? units.get(index).start : end;
  }

  /** Where the source of a character of the value ends. */
  public int endOf(int index) {
    return units.get(index).end;
  }

  /** The index of the first character whose source ends after an offset. */
  public int indexAt(int offset) {
    return (int) units.stream().takeWhile(unit -> unit.end <= offset).count();
  }

  /** The source that spells some text inside this literal, before an offset. */
  public String escape(String text, int before) {
    String escaped = text.replace("\\", "\\\\").replace("\n", "\\n");
    // Three in a row would close a block.
    return isBlock && before < end
        ? escaped.replace("\"\"\"", "\"\"\\\"")
        : escaped.replace("\"", "\\\"");
  }
}

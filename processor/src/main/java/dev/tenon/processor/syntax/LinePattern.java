package dev.tenon.processor.syntax;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pattern of a line format, cut into literal text and holes. */
public record LinePattern(List<Part> parts) {
  /** A stretch of a pattern. */
  public sealed interface Part {}

  /** Text that a line must have. */
  public record Literal(String text) implements Part {}

  /** A place for a value, with the regex that narrows it, if any. */
  public record Hole(Name name, @Nullable Name regex) implements Part {}

  /** Doubled braces stand for themselves. */
  public static LinePattern parse(String text) {
    String pattern = text.strip();
    List<Part> parts = new ArrayList<>();
    StringBuilder literal = new StringBuilder();
    int at = 0;
    while (at < pattern.length()) {
      char next = pattern.charAt(at);
      boolean doubled = pattern.startsWith("{{", at) || pattern.startsWith("}}", at);
      if (doubled || (next != '{' && next != '}')) {
        literal.append(next);
        at += doubled ? 2 : 1;
        continue;
      }
      int end = closingBrace(pattern, at);
      parts.add(new Literal(literal.toString()));
      literal.setLength(0);
      int colon = pattern.substring(0, end).indexOf(':', at);
      parts.add(
          new Hole(
              name(pattern, at + 1, colon < 0 ? end : colon),
              colon < 0 ? null : name(pattern, colon + 1, end)));
      at = end + 1;
    }
    parts.add(new Literal(literal.toString()));
    return new LinePattern(parts);
  }

  private static Name name(String pattern, int from, int to) {
    return new Name(pattern.substring(from, to), Span.in(1, pattern, 0, from, to - from));
  }

  /** A hole's regex may have braces of its own, in pairs or after a backslash. */
  private static int closingBrace(String pattern, int opening) {
    int depth = 0;
    for (int at = opening;
        at < pattern.length() && pattern.charAt(opening) == '{';
        at += pattern.charAt(at) == '\\' ? 2 : 1) {
      depth += pattern.charAt(at) == '{' ? 1 : pattern.charAt(at) == '}' ? -1 : 0;
      if (depth == 0) {
        return at;
      }
    }
    throw new Mistake(
        Code.BAD_LINE_FORMAT,
        Span.in(1, pattern, 0, opening, 1),
        "this brace has no partner",
        "for a brace in the line itself, write two");
  }
}

package dev.tenon.processor.syntax;

import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts the text of steps into tokens. No token spans lines. */
final class Lexer {
  private static final Pattern NUMBER =
      Pattern.compile("[0-9][0-9_]*+(\\.[0-9][0-9_]*+)?([eE][+-]?[0-9]++)?L?");
  private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_$]*+");
  private static final Pattern SYMBOL =
      Pattern.compile("->|\\?\\?|[<>=!]=|&&|\\|\\||[-+*/%<>=!?:,.;$(){}\\[\\]]");

  private final List<Token> tokens = new ArrayList<>();

  private final List<Span> comments = new ArrayList<>();

  Lexer(String text) {
    int number = 0;
    int start = 0;
    for (String line : text.lines().toList()) {
      line(++number, line, start);
      start += line.length() + (text.startsWith("\r\n", start + line.length()) ? 2 : 1);
    }
    Span last =
        tokens.isEmpty() ? new Span(1, "", 0, 1, 0, 0) : tokens.get(tokens.size() - 1).span();
    tokens.add(Token.endAfter(last));
  }

  List<Token> tokens() {
    return tokens;
  }

  List<Span> comments() {
    return comments;
  }

  private void line(int number, String line, int start) {
    int previousEnd = -1;
    int at = 0;
    while (at < line.length() && !line.startsWith("//", at)) {
      if (Character.isWhitespace(line.charAt(at)) || Character.isSpaceChar(line.charAt(at))) {
        at++;
        continue;
      }
      Piece piece = next(line, at);
      tokens.add(
          new Token(
              piece.kind,
              piece.text,
              Span.in(number, line, start, at, piece.length),
              previousEnd < 0,
              previousEnd == at));
      at += piece.length;
      previousEnd = at;
    }
    if (at < line.length()) {
      comments.add(Span.in(number, line, start, at, line.length() - at));
    }
  }

  private record Piece(Kind kind, String text, int length) {}

  private static Piece next(String line, int at) {
    char first = line.charAt(at);
    if (first == '"' || first == '\'' || first == '`') {
      int close = line.indexOf(first, at + 1);
      if (close < 0) {
        return new Piece(
            Kind.INVALID, "this " + first + " is not closed on its line", line.length() - at);
      }
      if (first == '`' && close == at + 1) {
        return new Piece(Kind.INVALID, "a name cannot be empty", 2);
      }
      return new Piece(
          first == '`' ? Kind.QUOTED_NAME : Kind.TEXT,
          line.substring(at + 1, close),
          close + 1 - at);
    }
    return match(NUMBER, Kind.NUMBER, line, at)
        .or(() -> match(WORD, Kind.WORD, line, at))
        .or(() -> match(SYMBOL, Kind.SYMBOL, line, at))
        .orElseGet(() -> stray(line.codePointAt(at)));
  }

  private static Optional<Piece> match(Pattern pattern, Kind kind, String line, int at) {
    Matcher matcher = pattern.matcher(line).region(at, line.length());
    return matcher.lookingAt()
        ? Optional.of(new Piece(kind, matcher.group(), matcher.end() - at))
        : Optional.empty();
  }

  private static Piece stray(int character) {
    String shown =
        Character.isISOControl(character)
            ? String.format(Locale.ROOT, "the control character U+%04X", character)
            : "`" + Character.toString(character) + "`";
    String hint =
        switch (character) {
          case '&', '|' -> "; write it twice";
          case '#' -> "; a comment starts with //";
          case '\u201c', '\u201d', '\u2018', '\u2019' -> "; use straight quotes";
          default -> "";
        };
    return new Piece(
        Kind.INVALID, shown + " means nothing in a step" + hint, Character.charCount(character));
  }
}

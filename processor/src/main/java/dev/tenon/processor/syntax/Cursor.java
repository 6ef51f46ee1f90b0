package dev.tenon.processor.syntax;

import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;

/** A place among the tokens, which knows when a line end closes the step. */
final class Cursor {
  /** Those that SQL has too, and that people therefore type in capitals. */
  private static final Set<String> KEYWORDS =
      Set.of(
          "as", "asc", "by", "desc", "else", "from", "in", "into", "join", "on", "using", "where");

  private final List<Token> tokens;
  private int position;

  /** Set while the step cannot be complete, as inside brackets: a line end is then just space. */
  private boolean incomplete;

  private final boolean lenient;

  private final Listener listener;

  /** Hears what the grammar looks for at each token. */
  interface Listener {
    default void tried(Token next, String word) {}

    default void wanted(Token next, Slot slot) {}
  }

  /** A lenient one goes on where something is missing, as if it were there. */
  Cursor(List<Token> tokens, boolean lenient) {
    this(tokens, lenient, new Listener() {});
  }

  Cursor(List<Token> tokens, Listener listener) {
    this(tokens, false, listener);
  }

  private Cursor(List<Token> tokens, boolean lenient, Listener listener) {
    this.tokens = tokens;
    this.lenient = lenient;
    this.listener = listener;
  }

  boolean isLenient() {
    return lenient;
  }

  /** Says that something should come next, and does not. */
  void missing(String what) {
    if (!lenient) {
      throw expected(what);
    }
  }

  /** The place of something that should come next. */
  private Span gap() {
    Span after = peek(-1).span().after();
    return peek().kind() == Kind.END
        ? after
        : after.through(new Span(0, "", 0, 0, 0, peek().span().start()));
  }

  int position() {
    return position;
  }

  List<Token> since(int start) {
    return tokens.subList(start, position);
  }

  void reset(int position) {
    this.position = position;
  }

  Token peek() {
    return peek(0);
  }

  Token peek(int ahead) {
    return tokens.get(Math.max(0, Math.min(position + ahead, tokens.size() - 1)));
  }

  Token next() {
    Token token = peek();
    if (token.kind() != Kind.END) {
      position++;
    }
    return token;
  }

  /** From a span to the end of the last token taken. */
  Span from(Span start) {
    return start.to(peek(-1).span());
  }

  /** Parses a part after which more must follow. */
  <T> T incomplete(Supplier<T> part) {
    return parse(true, part);
  }

  /** Parses a part that a line end may close. */
  <T> T completable(Supplier<T> part) {
    return parse(false, part);
  }

  private <T> T parse(boolean asIncomplete, Supplier<T> part) {
    boolean before = incomplete;
    incomplete = asIncomplete;
    try {
      return part.get();
    } finally {
      incomplete = before;
    }
  }

  /** Whether a closing round bracket lies ahead that nothing ahead opens. */
  boolean isInBrackets() {
    int open = 0;
    for (int i = position; i < tokens.size() && open >= 0; i++) {
      open += (tokens.get(i).is("(") ? 1 : 0) - (tokens.get(i).is(")") ? 1 : 0);
    }
    return open < 0;
  }

  /** Whether the next token can still belong to what is being parsed. */
  boolean continues() {
    return incomplete || !peek().startsLine();
  }

  /** Takes an optional part's first token, unless a line end has closed the step. */
  boolean accept(String text) {
    return continues() && take(text);
  }

  /** Whether this keyword or symbol, which could stand here, comes next. */
  boolean isAt(String text) {
    listener.tried(peek(), text);
    return peek().is(text);
  }

  /** Says that a name could stand here. */
  void want(Slot slot) {
    listener.wanted(peek(), slot);
  }

  /** Takes a token on any line. */
  boolean take(String text) {
    boolean there = isAt(text);
    if (there) {
      position++;
    }
    return there;
  }

  void expect(String text) {
    if (!take(text)) {
      missing("`" + text + "`");
    }
  }

  /** Where a name is missing before a keyword, as in {@code bring from other}, that is no name. */
  boolean isAtName() {
    return peek().isName()
        && !(lenient && isKeyword(peek()) && peek(1).isName() && !isKeyword(peek(1)));
  }

  Name name(Slot slot) {
    want(slot);
    if (!isAtName()) {
      missing(slot.description());
      return new Name("", gap());
    }
    Token token = next();
    return new Name(token.text(), token.span());
  }

  private static boolean isKeyword(Token token) {
    return token.kind() == Kind.WORD && KEYWORDS.contains(token.text());
  }

  ParsedExpr.Text text(String what) {
    if (peek().kind() != Kind.TEXT) {
      missing(what);
      return new ParsedExpr.Text("", gap());
    }
    Token token = next();
    return new ParsedExpr.Text(token.text(), token.span());
  }

  FieldPath path() {
    return path(Slot.FIELD);
  }

  FieldPath path(Slot slot) {
    List<Name> names = new ArrayList<>();
    do {
      names.add(name(slot));
    } while (accept("."));
    return new FieldPath(names);
  }

  <T> List<T> commaSeparated(Supplier<T> item) {
    List<T> items = new ArrayList<>();
    do {
      items.add(item.get());
    } while (accept(","));
    return items;
  }

  /** Items up to a closing bracket. The opening one has been taken. */
  <T> List<T> bracketed(String close, Supplier<T> item) {
    List<T> items = new ArrayList<>();
    while (!take(close)) {
      items.add(incomplete(item));
      if (!take(",") && !peek().is(close)) {
        missing("`,` or `" + close + "`");
        break;
      }
    }
    return items;
  }

  /** Items in braces, parted by commas, semicolons or line ends. */
  <T> List<T> braced(Supplier<T> item) {
    expect("{");
    List<T> items = new ArrayList<>();
    do {
      int before = position;
      items.add(completable(item));
      boolean atLineEnd = position > before && peek().startsLine() && peek().kind() != Kind.END;
      if (!take(",") && !take(";") && !peek().is("}") && !atLineEnd) {
        missing("`,` or `}`");
        break;
      }
    } while (!take("}"));
    return items;
  }

  Mistake expected(String what) {
    Token found = peek();
    if (found.kind() == Kind.INVALID) {
      return new Mistake(Code.SYNTAX, found.span(), found.text());
    }
    if (found.startsLine()) {
      return new Mistake(
          Code.SYNTAX, peek(-1).span().after(), "expected " + what + " before the end of the line");
    }
    String message = "expected " + what + ", but found `" + found.span().text() + "`";
    String lowerCase = found.text().toLowerCase(Locale.ROOT);
    return found.kind() == Kind.WORD
            && !lowerCase.equals(found.text())
            && KEYWORDS.contains(lowerCase)
        ? new Mistake(
            Code.SYNTAX,
            found.span(),
            message,
            new Advice(
                "keywords are lower case: `" + lowerCase + "`",
                Mend.replace(found.span(), lowerCase)))
        : new Mistake(Code.SYNTAX, found.span(), message);
  }
}

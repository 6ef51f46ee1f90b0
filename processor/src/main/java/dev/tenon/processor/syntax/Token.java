package dev.tenon.processor.syntax;

import dev.tenon.processor.diagnostic.Span;

/** A word, a literal or a symbol, with what stood before it. */
record Token(Kind kind, String text, Span span, boolean startsLine, boolean touchesPrevious) {
  enum Kind {
    WORD,
    /** A name in backticks, which is never a keyword. */
    QUOTED_NAME,
    NUMBER,
    TEXT,
    SYMBOL,
    /** Its text says what is wrong. */
    INVALID,
    END
  }

  static Token endAfter(Span last) {
    return new Token(Kind.END, "", last, true, false);
  }

  /** Whether this is that keyword or symbol. */
  boolean is(String expected) {
    return (kind == Kind.WORD || kind == Kind.SYMBOL) && text.equals(expected);
  }

  boolean isName() {
    return kind == Kind.WORD || kind == Kind.QUOTED_NAME;
  }
}

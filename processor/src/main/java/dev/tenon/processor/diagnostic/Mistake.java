package dev.tenon.processor.diagnostic;

import org.jspecify.annotations.Nullable;

/** Abandons a step or an expression. Whoever catches it reports it, and goes on to the next. */
public final class Mistake extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient @Nullable Diagnostic diagnostic;

  public Mistake(@Nullable Diagnostic diagnostic) {
    super(null, null, false, false);
    this.diagnostic = diagnostic;
  }

  public Mistake(Code code, @Nullable Span span, String message, String... notes) {
    this(Diagnostic.of(code, span, message, notes));
  }

  public Mistake(Code code, @Nullable Span span, String message, Advice advice) {
    this(Diagnostic.of(code, span, message).with(advice));
  }

  /** One that only follows from a mistake that was already reported. */
  public static Mistake followOn() {
    return new Mistake(null);
  }

  public @Nullable Diagnostic diagnostic() {
    return diagnostic;
  }
}

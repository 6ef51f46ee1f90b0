package dev.tenon.processor.syntax;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;

/**
 * How large steps may be. Past these, the compiler's stack or a class file's limits would give out.
 */
public final class Limits {
  /** Brackets and operators inside one another, where {@code a + b + c} counts as two. */
  public static final int EXPRESSION_DEPTH = 250;

  /** Blocks inside one another. */
  public static final int BLOCK_DEPTH = 16;

  /** Records inside one another. */
  public static final int RECORD_DEPTH = 32;

  /** Fields of a row, at all depths, that steps have shaped. */
  public static final int FIELDS = 2000;

  /** Elements of a list, arguments of a call, or cases of a match. */
  public static final int ITEMS = 250;

  /** Steps in a method, with those of the methods that it applies. */
  public static final int STEPS = 500;

  private Limits() {}

  public static Mistake exceeded(Span span, int limit, String what) {
    return new Mistake(
        Code.LIMIT,
        span,
        "more than " + limit + " " + what,
        "split it up, or move some of it into a Java method");
  }
}

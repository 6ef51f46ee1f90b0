package dev.tenon.internal.text;

import dev.tenon.Problem;
import dev.tenon.internal.Quotes;
import java.util.List;

/** Why a text is not a value. Whoever catches it knows the place, and makes the problem. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String code;
  private final String text;
  private final String reason;

  private Refusal(String code, String text, String reason) {
    // No stack trace: a file may have millions of bad values.
    super(reason, null, false, false);
    this.code = code;
    this.text = text;
    this.reason = reason;
  }

  public static Refusal bad(String text, String reason) {
    return new Refusal("bad-value", text, reason);
  }

  public static Refusal missing(String text) {
    return new Refusal("missing-value", text, "is no value, but one is required");
  }

  public static Refusal notOneOf(String text, List<String> allowed) {
    return new Refusal("not-one-of", text, "is not one of " + String.join(", ", allowed));
  }

  public static Refusal ambiguous(String text, String reason) {
    return new Refusal("ambiguous-value", text, reason);
  }

  public static Refusal ambiguous(String text, Object one, Object other, String mend) {
    return new Refusal("ambiguous-value", text, "may be " + one + " or " + other + "; " + mend);
  }

  /** Whether the text has two readings, and not none. */
  public boolean isAmbiguous() {
    return code.equals("ambiguous-value");
  }

  /** The cause, without the way out. */
  public String cause() {
    return reason.split("; ", 2)[0];
  }

  /** This refusal, with another way out than any that it has. */
  public Refusal advisingInstead(String mend) {
    return new Refusal(code, text, cause() + "; " + mend);
  }

  /** This refusal, with the way out added. */
  public Refusal advising(String mend) {
    return new Refusal(code, text, reason + "; " + mend);
  }

  /**
   * The problem, not yet tied to a line.
   *
   * @param place where the text stands, such as {@code in column "Age"}; may be empty
   */
  public Problem toProblem(String field, String place) {
    String subject = Quotes.around(text) + (place.isEmpty() ? "" : " " + place);
    return Problem.of(code, field, text, subject + " " + reason);
  }
}

package dev.tenon.io.connector;

import dev.tenon.Problem;
import dev.tenon.spi.Casts;
import dev.tenon.spi.Texts;
import java.util.ArrayList;
import java.util.List;

/** Makes a bad row of the one that is being read or checked. Tenon adds the field and the place. */
public final class UnfitValueException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final ArrayList<Problem> problems;

  /**
   * For one value.
   *
   * @param reason goes on from the value, as in {@code is longer than 80 characters}
   */
  public UnfitValueException(Object value, String reason) {
    this(
        List.of(
            Problem.of("does-not-fit", "", Casts.toText(value), Texts.show(value) + " " + reason)));
  }

  /** For one or more problems, whose fields are paths from the value at hand. */
  public UnfitValueException(List<Problem> problems) {
    // No stack trace: an input may have millions of bad rows.
    super(problems.get(0).toString(), null, false, false);
    this.problems = new ArrayList<>(problems);
  }

  /** What is wrong. */
  public List<Problem> problems() {
    return List.copyOf(problems);
  }
}

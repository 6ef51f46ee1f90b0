package dev.tenon.io.internal.table;

import dev.tenon.internal.text.NumberText;
import dev.tenon.internal.text.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one column from reading {@code 1.200} with a decimal point and {@code 1.299,99} with a
 * decimal comma. One kind is refused, and which one does not depend on how the file is shared out.
 */
public final class MarkGuard {
  private static final String MEND = "; choose with decimalMark(',') or decimalMark('.')";

  private final Evidence evidence;
  private final int column;
  private boolean readsPoints;
  private boolean readsCommas;

  /** What is known of the rows that a reader has not seen. */
  public interface Evidence {
    /** For rows that one reader takes in order, of which the first to show a mark decides. */
    Evidence NONE = new Evidence() {};

    default boolean startsWithCommas(int column) {
      return false;
    }

    default boolean hasPointBeforeThreeDigits(int column) {
      return false;
    }
  }

  MarkGuard(Evidence evidence, int column) {
    this.evidence = evidence;
    this.column = column;
  }

  /** Whether a number such as 1.200 need no longer be shown to it. */
  boolean readsPoints() {
    return readsPoints;
  }

  /** Why a text that has been read as a number cannot stand in this column, if it cannot. */
  @Nullable Refusal against(String text) {
    if (text.indexOf(',') < 0
        && text.indexOf('.') == text.lastIndexOf('.')
        && (readsPoints || text.indexOf('.') < 0)) {
      return null;
    } else if (!readsPoints && NumberText.hasPointBeforeThreeDigits(text)) {
      readsPoints = !readsCommas && !evidence.startsWithCommas(column);
      return readsPoints
          ? null
          : Refusal.ambiguous(
              text,
              "may group thousands with its point, as others in its column have a decimal comma"
                  + MEND);
    } else if (!readsCommas && NumberText.provesDecimalComma(text)) {
      readsCommas =
          !readsPoints
              && (evidence.startsWithCommas(column) || !evidence.hasPointBeforeThreeDigits(column));
      return readsCommas
          ? null
          : Refusal.ambiguous(
              text,
              "is written for a decimal comma, but its column also has numbers such as 1.200, which are read with a decimal point"
                  + MEND);
    }
    return null;
  }
}

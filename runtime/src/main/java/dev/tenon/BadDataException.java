package dev.tenon;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some rows were bad, and no {@link Engine#onBadRow} consumer let them go. */
public final class BadDataException extends TenonException {
  private static final long serialVersionUID = 1;
  private static final int KEPT = 100;

  private final Problem[] problems;
  private final long count;

  /**
   * Reports problems, of which the first 100 are kept.
   *
   * @param count how many there were in all
   * @param cause the first exception that user code threw, if any did
   */
  public BadDataException(List<Problem> problems, long count, @Nullable Throwable cause) {
    super(describe(problems, count), cause);
    this.problems = problems.stream().limit(KEPT).toArray(Problem[]::new);
    this.count = count;
  }

  /** The first 100 problems, in the order of their rows. */
  public List<Problem> problems() {
    return List.of(problems);
  }

  /** How many problems there were in all. */
  public long count() {
    return count;
  }

  private static String describe(List<Problem> problems, long count) {
    if (count == 1 && problems.size() == 1) {
      return problems.get(0).toString();
    }
    StringBuilder text = new StringBuilder().append(count).append(" problems:");
    int shown = Math.min(KEPT, problems.size());
    problems.subList(0, shown).forEach(problem -> text.append("\n  ").append(problem));
    if (count > shown) {
      text.append("\n  and ").append(count - shown).append(" more");
    }
    return text.toString();
  }
}

package dev.tenon.internal.flow;

import dev.tenon.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One bad row or one warning. It travels among the rows, so problems arrive in row order on any
 * number of threads, and a satisfied {@code take} can drop those that lie past it.
 */
public final class Notice {
  public final List<Problem> problems;
  public final boolean warning;
  public final @Nullable Throwable cause;
  public final RejectionSite site;
  private boolean arrived;

  private Notice(
      List<Problem> problems, boolean warning, @Nullable Throwable cause, RejectionSite site) {
    this.site = site;
    this.problems = problems;
    this.warning = warning;
    this.cause = cause;
  }

  public static Notice badRow(
      List<Problem> problems, @Nullable Throwable cause, RejectionSite site) {
    return new Notice(problems, false, cause, site);
  }

  public static Notice warning(Problem problem) {
    return new Notice(List.of(problem), true, null, RejectionSite.NONE);
  }

  /** True once. A notice reaches the ledger along every branch that shares its rows. */
  public boolean arriveFirst() {
    boolean first = !arrived;
    arrived = true;
    return first;
  }
}

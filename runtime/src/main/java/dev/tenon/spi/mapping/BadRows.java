package dev.tenon.spi.mapping;

import dev.tenon.Problem;
import dev.tenon.spi.BadValue;
import dev.tenon.spi.Warnings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The bad rows of a method that maps a collection in a loop. It goes on past each, as an engine
 * does, so that its caller learns of all. Null stands for none.
 */
public final class BadRows {
  private static final int KEPT = 100;

  private final List<Problem> problems = new ArrayList<>();
  private BadValue shown;
  private long count;
  private int rows;

  private BadRows(BadValue first) {
    shown = first;
  }

  /** Adds the row that follows those that were mapped, and those that were bad. */
  public static BadRows add(@Nullable BadRows found, BadValue bad, String source, List<?> mapped) {
    BadRows all = found == null ? new BadRows(bad) : found;
    List<Problem> placed = bad.problemsAt(source, mapped.size() + ++all.rows);
    placed.stream().limit(KEPT - all.problems.size()).forEach(all.problems::add);
    all.count += placed.size();
    if (all.shown.getCause() == null && bad.getCause() != null) {
      all.shown = bad;
    }
    return all;
  }

  /** Logs the warnings of that same row. */
  public static Warnings log(@Nullable BadRows found, String source, List<?> mapped) {
    long line = mapped.size() + (found == null ? 0L : found.rows) + 1;
    return problem -> Warnings.LOG.warn(problem.at(source, line));
  }

  /** The result, unless a row was bad. */
  public static <T> T orThrow(@Nullable BadRows found, T result) {
    if (found != null) {
      throw found.shown.toException(found.problems, found.count);
    }
    return result;
  }
}

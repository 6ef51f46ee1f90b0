package dev.tenon.internal.flow;

import dev.tenon.Problem;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One bad row or one warning. It travels among the rows, so problems arrive in row order on any
 * number of threads, and a satisfied {@code take} can drop those that lie past it.
 */
public final class Notice {
  private static final int PROBLEM_BYTES = 160;

  public final List<Problem> problems;
  public final boolean warning;
  public final @Nullable Throwable cause;
  public final RejectionSite site;

  /** That of a bad row. */
  public final long origin;

  private @Nullable Id id;

  /**
   * Where it was first recorded. It comes along every branch that shares those rows, and each
   * branch reads them from the start.
   */
  public record Id(long recording, long number) {}

  private Notice(
      List<Problem> problems,
      boolean warning,
      @Nullable Throwable cause,
      RejectionSite site,
      long origin) {
    this.origin = origin;
    this.site = site;
    this.problems = problems;
    this.warning = warning;
    this.cause = cause;
  }

  public static Notice badRow(
      List<Problem> problems, @Nullable Throwable cause, RejectionSite site, long origin) {
    return new Notice(problems, false, cause, site, origin);
  }

  public static Notice warning(Problem problem, RejectionSite site) {
    return new Notice(List.of(problem), true, null, site, 0);
  }

  public @Nullable Id id() {
    return id;
  }

  void setId(Id id) {
    this.id = id;
  }

  /** About how much of the heap it takes. */
  long bytes() {
    long bytes = 0;
    for (int i = 0; i < problems.size(); i++) {
      bytes +=
          PROBLEM_BYTES + problems.get(i).value().length() + problems.get(i).message().length();
    }
    return bytes;
  }

  /** Writes all but its cause and its id. */
  public void write(Encoder out) {
    out.putLong(warning ? 1 : 0);
    out.putLong(site.call());
    out.putLong(site.number());
    out.putLong(origin);
    out.putLong(problems.size());
    for (Problem problem : problems) {
      out.putString(problem.code());
      out.putString(problem.field());
      out.putString(problem.value());
      out.putString(problem.message());
      out.putString(problem.source());
      out.putLong(problem.line());
      out.putString(problem.step());
      out.putString(problem.group());
      out.putString(problem.raw());
    }
  }

  public static Notice read(Decoder in, @Nullable Throwable cause) {
    boolean warning = in.getInt() == 1;
    RejectionSite site = new RejectionSite(in.getInt(), in.getInt());
    long origin = in.getLong();
    List<Problem> problems = new ArrayList<>(1);
    for (int left = in.getInt(); left > 0; left--) {
      problems.add(
          Problem.of(in.getString(), in.getString(), in.getString(), in.getString())
              .at(in.getString(), in.getLong())
              .withStep(in.getString())
              .withGroup(in.getString())
              .withRaw(in.getString()));
    }
    return new Notice(problems, warning, cause, site, origin);
  }
}

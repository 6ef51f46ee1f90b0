package dev.tenon.io.internal.values;

import dev.tenon.Problem;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The problems of a nested value, thrown once all of it has been looked at. */
public final class Rejected extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** One row may hold a list of any length, all of it bad. */
  private static final int MAX_PROBLEMS = 100;

  private final ArrayList<Problem> problems;

  public Rejected(List<Problem> problems) {
    super(null, null, false, false);
    this.problems = new ArrayList<>(problems);
  }

  public Rejected(String code, String value, String message) {
    this(List.of(Problem.of(code, "", value, message)));
  }

  public static void raise(@Nullable Rejected found) {
    if (found != null) {
      throw found;
    }
  }

  public List<Problem> problems() {
    return problems;
  }

  public List<Problem> problemsAt(String source, long line) {
    return problems.stream().map(problem -> problem.at(source, line)).toList();
  }

  /**
   * Adds these problems to those found so far in the enclosing value.
   *
   * @param step the way from there to here: a field's name, or an index in brackets
   */
  public Rejected under(String step, @Nullable Rejected found) {
    Rejected all = found == null ? new Rejected(List.of()) : found;
    for (Problem inner : problems) {
      if (all.problems.size() < MAX_PROBLEMS) {
        String rest = inner.field();
        String path = rest.isEmpty() || rest.startsWith("[") ? step + rest : step + "." + rest;
        all.problems.add(inner.withField(path));
      }
    }
    return all;
  }
}

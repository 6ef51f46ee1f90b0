package dev.tenon.spi;

import dev.tenon.Problem;
import dev.tenon.internal.Quotes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What validation has found so far. Null stands for nothing, so a valid value costs no allocation,
 * and paths are put together only on the way out from a fault.
 */
public final class Faults {
  private final List<Problem> problems = new ArrayList<>();

  private Faults() {}

  /** Checks a whole row, which may itself be null. */
  public static <T> @Nullable Faults ofRow(@Nullable T row, Check<T> check) {
    return row == null
        ? add(null, Problem.of("missing-value", "", "", "the row is null"))
        : check.check(row);
  }

  /** These problems, or null if there are none. */
  public static @Nullable Faults of(List<Problem> problems) {
    Faults found = null;
    for (Problem problem : problems) {
      found = add(found, problem);
    }
    return found;
  }

  /** That a required value is null. */
  public static Faults missing() {
    return broken("missing-value", null, "is required, but is null");
  }

  /** The same, with a reason why it may not have been meant to be required. */
  public static Faults missing(String doubt) {
    return broken("missing-value", null, "is required, but is null; " + doubt);
  }

  /** Adds that a required field is null. */
  public static @Nullable Faults missing(@Nullable Faults found, String field) {
    return under(found, field, missing());
  }

  /** The same, if its value is null. */
  public static @Nullable Faults require(
      @Nullable Faults found, String field, @Nullable Object value) {
    return value == null ? missing(found, field) : found;
  }

  /** Makes the row bad for a null, whose place a full check then finds. */
  public static void raiseMissing() {
    raise(missing());
  }

  /** That a value breaks a rule. */
  public static Faults broken(String code, @Nullable Object value, String message) {
    return add(null, Problem.of(code, "", value == null ? "" : Casts.toText(value), message));
  }

  /** A fault if the text is not among the allowed values. */
  public static @Nullable Faults oneOf(String value, List<String> allowed) {
    return allowed.contains(value)
        ? null
        : broken(
            "not-one-of",
            value,
            Quotes.around(value) + " is not one of " + String.join(", ", allowed));
  }

  /** Whether no required value was found to be null. */
  public static boolean lacksNothing(@Nullable Faults found) {
    return found == null
        || found.problems.stream().noneMatch(problem -> problem.code().equals("missing-value"));
  }

  /** Adds the faults of a nested value. */
  public static @Nullable Faults under(
      @Nullable Faults found, String field, @Nullable Faults inner) {
    return inner == null ? found : prefixed(found, field, inner);
  }

  /** Adds the faults of a list's or a set's element. */
  public static @Nullable Faults at(@Nullable Faults found, int index, @Nullable Faults inner) {
    return inner == null ? found : prefixed(found, "[" + index + "]", inner);
  }

  /** Adds the faults of a map's entry. */
  public static @Nullable Faults at(
      @Nullable Faults found, @Nullable Object key, @Nullable Faults inner) {
    return inner == null ? found : prefixed(found, "[" + key + "]", inner);
  }

  /** Makes the row bad if anything was found. */
  public static void raise(@Nullable Faults found) {
    if (found != null) {
      throw new BadValue(found.problems, null);
    }
  }

  /** The problems, in field order. */
  public List<Problem> problems() {
    return List.copyOf(problems);
  }

  private static @Nullable Faults prefixed(@Nullable Faults found, String prefix, Faults inner) {
    for (Problem problem : inner.problems) {
      String path = join(prefix, problem.field());
      found = add(found, Problem.of(problem.code(), path, problem.value(), problem.message()));
    }
    return found;
  }

  static String join(String prefix, String rest) {
    boolean joined = prefix.isEmpty() || rest.isEmpty() || rest.startsWith("[");
    return joined ? prefix + rest : prefix + "." + rest;
  }

  private static Faults add(@Nullable Faults found, Problem problem) {
    Faults faults = found == null ? new Faults() : found;
    faults.problems.add(problem);
    return faults;
  }
}

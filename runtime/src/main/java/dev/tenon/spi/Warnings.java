package dev.tenon.spi;

import dev.tenon.Problem;
import org.jspecify.annotations.Nullable;

/** Takes the warnings about the current row. */
@FunctionalInterface
public interface Warnings {
  /** Sends warnings to the {@link System.Logger} named {@code dev.tenon}. */
  Warnings LOG =
      problem -> System.getLogger("dev.tenon").log(System.Logger.Level.WARNING, problem::toString);

  /** Reports a warning that has no place yet. */
  void warn(Problem problem);

  /** Reports a warning from a step. */
  default void warn(
      String code, String step, String field, @Nullable Object value, String message) {
    warn(Problem.of(code, field, value == null ? "" : Casts.toText(value), message).withStep(step));
  }
}

package dev.tenon.internal;

import dev.tenon.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One bad row or one warning. It travels among the rows, so problems arrive in row order on any
 * number of threads, and a satisfied {@code take} can drop those that lie past it.
 */
record Notice(List<Problem> problems, boolean warning, @Nullable Throwable cause) {
  static Notice warning(Problem problem) {
    return new Notice(List.of(problem), true, null);
  }
}

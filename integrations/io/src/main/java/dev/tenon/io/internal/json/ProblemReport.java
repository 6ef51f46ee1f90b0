package dev.tenon.io.internal.json;

import dev.tenon.Problem;
import java.util.List;
import java.util.Map;

/** Problems as a JSON document. What does not apply to a problem is left out. */
public final class ProblemReport {
  private ProblemReport() {}

  public static Map<String, Object> of(List<Problem> problems, long count) {
    return JsonTrees.object(
        "count", count, "problems", problems.stream().map(ProblemReport::of).toList());
  }

  private static Map<String, Object> of(Problem problem) {
    Map<String, Object> object =
        JsonTrees.object(
            "code",
            problem.code(),
            "source",
            problem.source(),
            "line",
            problem.line(),
            "group",
            problem.group(),
            "step",
            problem.step(),
            "field",
            problem.field(),
            "value",
            problem.value(),
            "message",
            problem.message());
    object.values().removeIf(value -> value.equals("") || value.equals(0L));
    return object;
  }
}

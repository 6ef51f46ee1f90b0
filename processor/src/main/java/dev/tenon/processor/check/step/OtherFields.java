package dev.tenon.processor.check.step;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.History;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.model.StepKind;
import dev.tenon.processor.syntax.Line;
import dev.tenon.processor.syntax.Step;
import java.util.List;
import java.util.function.Function;

/**
 * Notes why the fields of a join's other side are not in the row after it. Otherwise a message
 * would offer a field of a like name, which has another meaning.
 */
final class OtherFields {
  private OtherFields() {}

  /** The history after a join, given both sides as they are before it. */
  static History after(Pipeline rows, Pipeline other, Step.Join step) {
    String name = "`" + step.other() + "`";
    if (step.kind() == StepKind.SEMI || step.kind() == StepKind.ANTI) {
      return explaining(
          rows,
          other,
          field ->
              List.of(
                  "it is a field of "
                      + name
                      + ", and `"
                      + step.kind().keyword()
                      + " join` adds none",
                  "test it in that step, after `where`; to have it in the row, use `join`"));
    } else if (step.as() != null) {
      return explaining(
          rows,
          other,
          field ->
              List.of(
                  "the join nested the fields of "
                      + name
                      + ": write `"
                      + step.as()
                      + "."
                      + field
                      + "`"));
    }
    History history = rows.history();
    Line line = requireNonNull(rows.context().line());
    for (Step.KeyPair pair : step.keys()) {
      if (!pair.right().toString().equals(pair.left().toString())) {
        history = history.explaining(pair.right().texts(), line, merged(step, pair, line));
      }
    }
    return history;
  }

  private static List<String> merged(Step.Join step, Step.KeyPair pair, Line line) {
    String merged =
        "the join on line " + line.span().line() + " merged this key into `" + pair.left() + "`";
    if (!step.keepsLeft()) {
      return List.of(merged + ", which has the same value");
    }
    return List.of(
        merged + ", which a row has even if nothing matched it",
        "to keep only the rows with no match, write: " + line.text().replaceFirst("^\\w+", "anti"),
        "to read the key of the match, write `"
            + step.kind().keyword()
            + " join "
            + step.other()
            + " as o on ...`, and then `o."
            + pair.right()
            + "`");
  }

  /** The same after a {@code bring}. */
  static History after(Pipeline rows, Pipeline other, Step.Bring step) {
    return explaining(
        rows,
        other,
        field ->
            List.of(
                step.fields().stream()
                    .filter(each -> each.from().toString().equals(field))
                    .map(
                        each -> "it was brought from `" + step.other() + "` as `" + each.to() + "`")
                    .findFirst()
                    .orElse(
                        "it is a field of `"
                            + step.other()
                            + "`, and was not brought; list it after `bring`")));
  }

  private static History explaining(
      Pipeline rows, Pipeline other, Function<String, List<String>> notes) {
    History history = rows.history();
    for (String field : other.scope().struct().names()) {
      if (history.of(List.of(field)).isEmpty()) {
        history =
            history.explaining(
                List.of(field), requireNonNull(rows.context().line()), notes.apply(field));
      }
    }
    return history;
  }
}

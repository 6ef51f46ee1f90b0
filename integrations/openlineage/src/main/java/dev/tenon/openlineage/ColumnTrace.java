package dev.tenon.openlineage;

import dev.tenon.Outline;
import dev.tenon.Outline.Use;
import dev.tenon.Source;
import dev.tenon.internal.plan.PlanNode;
import dev.tenon.internal.report.Uses;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Follows columns back through any number of methods, to the sources that they were read from. */
final class ColumnTrace {
  private ColumnTrace() {}

  /** A source, with the parameter that it was given as and the fields of that. */
  record Origin(Source<?> source, String parameter, List<Column> fields) {}

  /** A source's column that something depends on. */
  record Used(Origin origin, String column, Use use) {}

  /** The fields of a call's result. */
  static List<Column> resultOf(PlanNode.Call<?> call) {
    List<Outline.Step> steps = method(call).steps();
    return Column.allOf(steps.get(steps.size() - 1));
  }

  /** Those that hold no others. */
  static List<Column> leaves(List<Column> fields) {
    List<Column> leaves = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      if (i + 1 == fields.size()
          || !fields.get(i + 1).path().startsWith(fields.get(i).path() + ".")) {
        leaves.add(fields.get(i));
      }
    }
    return leaves;
  }

  static Stream<Origin> origins(PlanNode.Call<?> call) {
    return parameters(call).stream()
        .flatMap(
            step ->
                argument(call, step) instanceof PlanNode.Call<?> earlier
                    ? origins(earlier)
                    : Stream.of(origin(call, step)));
  }

  static Stream<Used> ofField(PlanNode.Call<?> call, String path) {
    return behind(call, method(call).sourcesOf(path));
  }

  static Stream<Used> ofRows(PlanNode.Call<?> call) {
    return Stream.concat(
        call.sources().stream()
            .flatMap(
                rows ->
                    rows.beginning() instanceof PlanNode.Call<?> earlier
                        ? ofRows(earlier)
                        : Stream.empty()),
        behind(call, method(call).sourcesOfRows()));
  }

  private static Stream<Used> behind(PlanNode.Call<?> call, List<Outline.Link> links) {
    return links.stream()
        .filter(link -> link.field().step().kind() == Outline.Kind.SOURCE)
        .flatMap(
            link -> {
              Outline.Field field = link.field();
              if (argument(call, field.step()) instanceof PlanNode.Call<?> earlier) {
                return ofField(earlier, field.path())
                    .map(
                        used ->
                            new Used(used.origin, used.column, Uses.through(link.use(), used.use)));
              }
              return Stream.of(
                  new Used(origin(call, field.step()), field.externalPath(), link.use()));
            })
        .distinct();
  }

  private static Origin origin(PlanNode.Call<?> call, Outline.Step parameter) {
    return new Origin(
        ((PlanNode.Scan<?>) argument(call, parameter)).source(),
        parameter.text(),
        Column.allOf(parameter));
  }

  private static PlanNode<?> argument(PlanNode.Call<?> call, Outline.Step parameter) {
    return call.sources().get(parameters(call).indexOf(parameter)).beginning();
  }

  private static List<Outline.Step> parameters(PlanNode.Call<?> call) {
    return method(call).steps().stream()
        .filter(step -> step.kind() == Outline.Kind.SOURCE)
        .toList();
  }

  private static Outline.Method method(PlanNode.Call<?> call) {
    return call.outline().methods().get(call.method());
  }
}

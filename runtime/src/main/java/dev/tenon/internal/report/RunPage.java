package dev.tenon.internal.report;

import dev.tenon.Problem;
import dev.tenon.StageReport;
import dev.tenon.StepReport;
import dev.tenon.internal.Places;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The page of a run: the outlines of its methods, with what happened as further lines. */
final class RunPage {
  private final StringBuilder facts = new StringBuilder();

  private RunPage() {}

  static String of(Report report) throws IOException {
    RunPage page = new RunPage();
    page.line(
        "run",
        report.rowsWritten(),
        report.rowsRejected(),
        report.warningCount(),
        report.elapsed().toNanos());
    if (!report.failure().isEmpty()) {
      page.line("failure", report.failure());
    }
    page.problems("bad", report.badRows());
    page.problems("warning", report.warnings().stream().limit(Warned.MOST_SHOWN).toList());
    report.calls().forEach(page::call);
    return PageTemplate.fill(page.facts.toString());
  }

  private void problems(String kind, List<Problem> problems) {
    problems.forEach(
        each ->
            line(
                kind,
                each.group().isEmpty()
                    ? each.source()
                    : Places.of(each.group(), each.source(), each.line()),
                each.group().isEmpty() ? each.line() : 0,
                each.step(),
                each.field(),
                each.code(),
                each.message()));
  }

  private void call(CallCounts call) {
    facts.append(call.outline().text());
    line("title", call.name());
    call.origins().forEach((step, names) -> names.forEach(name -> line("origin", step, name)));
    for (StepReport step : call.steps()) {
      line("count", step.number(), step.rowsIn(), step.rowsOut(), step.rowsRejected());
      for (var row : step.preview()) {
        line("row", step.number());
        row.forEach((path, value) -> line("cell", path, value));
      }
    }
    call.warnings()
        .forEach(
            (step, warned) ->
                line(
                    "warned",
                    step,
                    warned.count(),
                    warned.shown().stream().map(String::valueOf).collect(Collectors.joining(" "))));
    for (StageReport stage : call.stages()) {
      line(
          "stage",
          stage.time().toNanos(),
          stage.steps().stream().map(step -> "" + step.number()).collect(Collectors.joining(" ")));
    }
  }

  private void line(Object... cells) {
    facts
        .append(Stream.of(cells).map(RunPage::escaped).collect(Collectors.joining("\t")))
        .append('\n');
  }

  private static String escaped(Object cell) {
    return cell.toString()
        .replace("\\", "\\\\")
        .replace("\t", "\\t")
        .replace("\n", "\\n")
        .replace("\r", "\\r");
  }
}

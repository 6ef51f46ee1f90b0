package dev.tenon.studio;

import static java.util.Objects.requireNonNull;

import dev.tenon.lsp.compile.StepsMethod;
import dev.tenon.lsp.feature.Problem;
import dev.tenon.lsp.feature.QuickFixes;
import dev.tenon.lsp.feature.ResultRecordFix;
import dev.tenon.lsp.source.JavaFile;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.StepKind;
import dev.tenon.studio.project.Choices;
import dev.tenon.studio.project.Components;
import dev.tenon.studio.project.Feeds;
import dev.tenon.studio.project.Format;
import dev.tenon.studio.project.Inferred;
import dev.tenon.studio.project.MainClass;
import dev.tenon.studio.project.NewSources;
import dev.tenon.studio.project.Project;
import dev.tenon.studio.project.Refusal;
import dev.tenon.studio.steps.Boxes;
import dev.tenon.studio.steps.NewSteps;
import dev.tenon.studio.steps.StepEdits;
import dev.tenon.studio.steps.StepPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Carries out one command that changes the draft. */
final class Editing {
  private final Project project;
  private final NewSources sources;
  private final Command command;
  private final List<String> warnings = new ArrayList<>();
  private String method;
  private @Nullable String box;

  /** The page after it, with the box that should now be chosen. */
  record Outcome(View view, @Nullable String box, List<String> warnings) {}

  private Editing(Project project, Inferred.Command infer, Command command) {
    this.project = project;
    this.command = command;
    sources = new NewSources(project, infer, warnings::add);
    method = command.method;
  }

  static Outcome of(Project project, Inferred.Command infer, String action, Command command) {
    Editing editing = new Editing(project, infer, command);
    if (command.version >= 0 && command.version != project.version()) {
      throw new Refusal("The files have changed since this page showed them. Try again.");
    }
    switch (action) {
      case "undo" -> project.draft().undo();
      case "redo" -> project.draft().redo();
      case "save" -> project.save();
      case "resolve" ->
          project.draft().resolve(project.folder().resolve(command.file), command.flag);
      default -> project.draft().change(command.typing, () -> editing.change(action));
    }
    return new Outcome(View.of(project, editing.method), editing.box, editing.warnings);
  }

  private void change(String action) {
    switch (action) {
      case "insert" -> insert(newSteps().of(kind(), command.other));
      case "column" -> insert(newSteps().forColumn(command.name, command.path, command.values));
      case "replace" -> apply(steps().replace(StepPath.of(command.box), command.text));
      case "delete" -> delete();
      case "move" -> apply(steps().move(StepPath.of(command.box), after()));
      case "mend" -> mend();
      case "result-record" -> resultRecord();
      case "text" -> new Texts(project).replace(command.file, command.text);
      case "text-fix" -> new Texts(project).fix(command.file, command.index, command.mend);
      case "new-pipeline" -> {
        method = sources.pipeline(command.file, inferOptions());
        box = Boxes.idOf(project.method(method).method().parameters().get(0).name());
      }
      case "new-source" ->
          withMain(() -> box = Boxes.idOf(sources.parameter(method, command.file, inferOptions())));
      case "infer-again" -> withMain(() -> sources.inferAgain(method, command.name, record()));
      case "feed-file" -> feed(sources.feedFor(command.file, inferOptions()));
      case "feed" -> feed(requireNonNull(command.feed, "feed"));
      case "output" -> output(requireNonNull(command.output, "output"));
      case "rename-component" ->
          warnings.addAll(components().rename(command.path.get(0), command.text));
      case "retype-component" ->
          components().retype(command.path.get(0), command.text, command.flag);
      default -> throw new Refusal("There is no action " + action + ".");
    }
  }

  /** What the user gives to settle a file that cannot be inferred alone. */
  private List<String> inferOptions() {
    for (String option : command.values) {
      if (!option.matches(
          "(?s)--(charset|separator|header|missing|decimal-mark|sheet|range|at|format)=.*|--(day|month)-first")) {
        throw new Refusal(option + " is no option for reading a file.");
      }
    }
    return command.values;
  }

  private StepKind kind() {
    StepKind kind = StepKind.of(command.name);
    if (kind == null) {
      throw new Refusal("There is no step " + command.name + ".");
    }
    return kind;
  }

  private StepEdits steps() {
    return new StepEdits(project.method(method));
  }

  private NewSteps newSteps() {
    return new NewSteps(project.method(method), after());
  }

  /** After the result means last, and after a source first. */
  private @Nullable StepPath after() {
    int count = project.method(method).analysis().script().lines().size();
    if (command.after.equals(Boxes.RESULT) && count > 0) {
      return new StepPath(List.of(count - 1));
    }
    return StepPath.isId(command.after) ? StepPath.of(command.after) : null;
  }

  private void insert(String step) {
    apply(steps().insert(after(), step));
  }

  private void apply(StepEdits.Result result) {
    project.apply(result.edits());
    box = result.box();
  }

  private void delete() {
    if (StepPath.isId(command.box)) {
      apply(steps().delete(StepPath.of(command.box)));
    } else {
      withMain(() -> sources.remove(method, command.box.replace(Boxes.idOf(""), "")));
    }
  }

  private void mend() {
    Problem problem = View.problemsOf(project, method).get(command.index);
    project.apply(
        QuickFixes.editsOf(problem.diagnostic().mends().get(command.mend), problem.method()));
  }

  private void resultRecord() {
    ResultRecordFix fix = ResultRecordFix.of(project.method(method), true);
    if (fix == null) {
      throw new Refusal("Mend the steps first.");
    }
    project.apply(fix.edits());
  }

  private void withMain(Runnable change) {
    if (new MainClass(project, method).following(change)) {
      warnings.add("Main.java was left as it is. Make the same change there.");
    }
  }

  private void feed(Choices.Feed feed) {
    if (feed.file() != null) {
      var unusedPath = project.folder().resolve(feed.file());
      String unusedJava =
          Format.of(String.valueOf(feed.format()))
              .java("", Objects.requireNonNullElse(feed.options(), List.of()));
    }
    withMain(() -> project.choose(method, project.choices(method).with(command.name, feed)));
  }

  private void output(Choices.Output output) {
    if (output.file() != null) {
      var unusedPath = project.folder().resolve(output.file());
      Format unusedFormat = Format.toWrite(output.file());
    }
    withMain(
        () ->
            project.choose(
                method, new Choices.OfMethod(project.choices(method).parameters(), output)));
    box = Boxes.RESULT;
  }

  private Components components() {
    JavaFile.Type type = record();
    return new Components(project, type.whole().path(), type.name().toString());
  }

  private JavaFile.Type record() {
    StepsMethod steps = project.method(method);
    RecordType record =
        steps.method().parameters().stream()
            .filter(each -> each.name().equals(command.name))
            .findFirst()
            .map(each -> Feeds.rowsOf(steps.method(), each))
            .orElse(null);
    JavaFile.Type type =
        record == null ? null : steps.compilation().typeOf(record.name().toString());
    if (type == null) {
      throw new Refusal("The record of " + command.name + " is not in the folder.");
    }
    return type;
  }
}

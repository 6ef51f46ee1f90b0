package dev.tenon.studio.run;

import dev.tenon.lsp.compile.Classes;
import dev.tenon.lsp.compile.StepsMethod;
import dev.tenon.lsp.source.Edit;
import dev.tenon.lsp.source.JavaFile;
import dev.tenon.lsp.source.Place;
import dev.tenon.lsp.source.SourceFile;
import dev.tenon.lsp.source.SourceText;
import dev.tenon.processor.analysis.Analysis;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.RecordType;
import dev.tenon.studio.project.Choices;
import dev.tenon.studio.project.Feeds;
import dev.tenon.studio.project.JavaValues;
import dev.tenon.studio.project.Project;
import dev.tenon.studio.project.Refusal;
import dev.tenon.studio.steps.Boxes;
import dev.tenon.studio.steps.StepPath;
import dev.tenon.studio.steps.StepsUpTo;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the {@link Job} for a box. The processor is given the user's own descriptor, with one
 * more method that ends at that box, and without the methods that are broken or not needed.
 */
public final class Programs {
  private static final String JOB = "TenonStudioJob";
  private static final String ROW = "TenonStudioRow";
  private static final String METHOD = "upToBox";

  private final Project project;
  private final StepsMethod steps;
  private final Method method;
  private final Choices.OfMethod choices;
  private final Feeds feeds;
  private final SourceFile file;
  private final List<Edit> edits = new ArrayList<>();

  public Programs(Project project, String id) {
    this.project = project;
    steps = project.method(id);
    method = steps.method();
    choices = project.choices(id);
    feeds = new Feeds(project.folder(), steps.descriptor().name().packageName());
    file = project.entry(id).file();
  }

  public Request preview(String box, String database) {
    for (Method.Parameter parameter : method.parameters()) {
      if (box.equals(Boxes.idOf(parameter.name()))) {
        RecordType record = recordOf(parameter);
        // The record may be declared inside the descriptor.
        leaveOutOthers(false);
        return compile(record.name(), rows(parameter, record), null, database);
      }
    }
    return box.equals(Boxes.RESULT)
        ? whole(null, database)
        : upTo(StepsUpTo.of(steps, StepPath.of(box)), null, null, database);
  }

  public Request run(String database) {
    Choices.Output output = choices.output();
    if (output == null || (output.file() == null && output.table() == null)) {
      throw new Refusal("Say where the rows go: choose the result's box.");
    }
    Feeds.requireApart(project.folder(), choices);
    return whole(output, database);
  }

  private Request whole(Choices.@Nullable Output output, String database) {
    boolean follows =
        Analysis.derivesItsResult(steps.descriptor(), method) || Analysis.lacksItsResult(method);
    if (follows && (output == null || !isSound(steps) || Analysis.lacksItsResult(method))) {
      return upTo(steps.steps().text(), null, output, database);
    }
    if (!(Container.rowOf(method.result().type()) instanceof RecordType result)) {
      throw new Refusal("The result is no record, so it has no table. Choose the last step.");
    }
    withSchema(result);
    if (!method.returnsRows() || !Container.of(method.source()).isMany() || !isSound(steps)) {
      return upTo(steps.steps().text(), result.name(), output, database);
    }
    leaveOutOthers(true);
    return compile(result.name(), call(method.name(), false), output, database);
  }

  private Request upTo(
      String text, @Nullable JavaName result, Choices.@Nullable Output output, String database) {
    Analysis analysis = result == null ? steps.analyseAsDerived(text) : steps.analyse(text);
    analysis.findings().stream()
        .filter(each -> output != null || each.code() != Code.UNUSED_FIELD)
        .filter(each -> each.code().isError() && (result != null || each.span() != null))
        .findFirst()
        .ifPresent(
            each -> {
              throw new Refusal(untilMended(output) + each.message() + ".");
            });
    JavaName row = result != null ? result : new JavaName(feeds.packageName(), List.of(ROW));
    Place whole = steps.declaration().whole();
    String header =
        whole.file().text().substring(steps.declaration().namePlace().end(), whole.end());
    String parameters = header.substring(header.indexOf('(') + 1);
    Method.Parameter first = method.parameters().get(0);
    boolean isMapper = !Container.of(first.type()).isMany();
    if (isMapper) {
      int end = steps.declaration().parameters().values().iterator().next().end();
      parameters =
          "dev.tenon.Rows<"
              + recordOf(first).name()
              + "> "
              + first.name()
              + whole.file().text().substring(end, whole.end());
    }
    String added =
        "\n%s @dev.tenon.annotations.Steps(%s) dev.tenon.Rows<%s> %s(%s\n"
            .formatted(
                result == null ? "@dev.tenon.annotations.DeriveResult" : "",
                JavaValues.quoted(text),
                feeds.nameOf(row),
                METHOD,
                parameters);
    edits.add(new Edit(new Place(whole.file(), whole.end(), whole.end()), added));
    leaveOutOthers(false);
    return compile(row, call(METHOD, isMapper), output, database);
  }

  private static String untilMended(Choices.@Nullable Output output) {
    return (output == null ? "There are no rows" : "It cannot run") + " until this is mended: ";
  }

  private static boolean isSound(StepsMethod each) {
    return !each.declaration().hasSteps()
        || each.analysis().findings().stream().noneMatch(found -> found.code().isError());
  }

  private void leaveOutOthers(boolean keepsItself) {
    for (StepsMethod each : project.workspace().methodsOf(file)) {
      JavaFile.Method declared = each.declaration();
      boolean isItself = declared.equals(steps.declaration());
      boolean derives = declared.annotations().containsKey("DeriveResult");
      boolean isNamed =
          isNamedAgain(declared.name()) || (derives && isNamedAgain(declared.resultRow()));
      // A mapper may be used with no step that names it.
      boolean isNeeded = isNamed || (!isItself && !each.method().streams());
      boolean compiles = isSound(each) && (derives || !Analysis.lacksItsResult(each.method()));
      if (!declared.whole().path().equals(file.path())
          || (isItself && keepsItself)
          || (isNeeded && compiles)) {
        continue;
      }
      if (!isNamed || derives || Analysis.lacksItsResult(each.method())) {
        edits.add(new Edit(declared.whole(), ""));
      } else {
        int start =
            declared.annotations().values().stream()
                .mapToInt(Place::end)
                .max()
                .orElse(declared.whole().start());
        String header = declared.whole().file().text().substring(start, declared.whole().end() - 1);
        edits.add(
            new Edit(
                declared.whole(),
                "default "
                    + header
                    + " { throw new IllegalStateException(\"its steps have a mistake\"); }"));
      }
    }
  }

  private boolean isNamedAgain(String name) {
    return Pattern.compile("\\b" + Pattern.quote(name) + "\\b")
            .matcher(file.java().source().text())
            .results()
            .count()
        > 1;
  }

  private String call(String name, boolean isMapper) {
    if (!steps.descriptor().needs().isEmpty()) {
      throw new Refusal(
          "This descriptor needs "
              + steps.descriptor().needs().get(0)
              + ", which Studio cannot make.");
    }
    List<String> arguments = new ArrayList<>();
    for (Method.Parameter parameter : method.parameters()) {
      RecordType record =
          arguments.isEmpty() ? recordOf(parameter) : Feeds.rowsOf(method, parameter);
      boolean isList =
          Container.of(parameter.type()) != Container.ROWS && !(isMapper && arguments.isEmpty());
      arguments.add(
          record == null
              ? feeds.value(parameter, choices.parameters().get(parameter.name()))
              : rows(parameter, record) + (isList ? ".toList()" : ""));
    }
    return "new %s().%s(%s)"
        .formatted(
            feeds.nameOf(steps.descriptor().implementation()), name, String.join(", ", arguments));
  }

  private RecordType recordOf(Method.Parameter parameter) {
    RecordType record = Feeds.rowsOf(method, parameter);
    if (record == null) {
      throw new Refusal(parameter.name() + " has no rows of a record, so no file can feed it.");
    }
    return record;
  }

  private String rows(Method.Parameter parameter, RecordType record) {
    Choices.Feed feed = choices.parameters().get(parameter.name());
    if (feed == null || (feed.file() == null && feed.query() == null)) {
      throw new Refusal("Say which file or query feeds " + parameter.name() + ": choose its box.");
    }
    withSchema(record);
    return "inputs.take(%s)"
        .formatted(
            feed.query() == null
                ? feeds.reading(record.name(), feed)
                : "inputs.query(%s.INSTANCE, %s)"
                    .formatted(feeds.schemaOf(record.name()), JavaValues.quoted(feed.query())));
  }

  private void withSchema(RecordType record) {
    JavaFile.Type type = steps.compilation().typeOf(record.name().toString());
    if (type != null && !type.annotations().containsKey("Schema")) {
      Place whole = type.whole();
      edits.add(
          new Edit(
              new Place(whole.file(), whole.start(), whole.start()),
              "@dev.tenon.annotations.Schema "));
    }
  }

  private Request compile(
      JavaName row, String rows, Choices.@Nullable Output output, String database) {
    String written = output == null ? null : output.file();
    String body =
        """
        public final class %s implements dev.tenon.studio.run.Job<%s> {
          public dev.tenon.Rows<%2$s> rows(dev.tenon.studio.run.Job.Inputs inputs) { return %s; }
          public dev.tenon.RecordSchema<%2$s> schema() { return %s.INSTANCE; }
          %s
        }
        """
            .formatted(
                JOB,
                feeds.nameOf(row),
                rows,
                feeds.schemaOf(row),
                written == null
                    ? ""
                    : "public dev.tenon.Sink<%s> file() { return %s; }"
                        .formatted(feeds.nameOf(row), feeds.writing(row, written)));
    Path path = file.path().resolveSibling(JOB + ".java");
    String source = JavaValues.headerFor(feeds.packageName(), body, List.of()) + body;
    List<Path> own =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(each -> Path.of(each).toAbsolutePath())
            .toList();
    Classes classes =
        project
            .workspace()
            .classesOf(
                new SourceText(path, path.toUri().toString(), source),
                Edit.applied(edits),
                file,
                own,
                descriptor ->
                    descriptor.methods().stream()
                        .filter(each -> output == null && each.name().equals(METHOD))
                        .forEach(each -> each.flags().add(Method.Flag.PREVIEW)));
    if (!classes.errors().isEmpty()) {
      throw new Refusal(untilMended(output) + classes.errors().get(0));
    }
    return new Request(
        new JavaName(feeds.packageName(), List.of(JOB)).toString(),
        classes.bytes().entrySet().stream()
            .collect(
                Collectors.toMap(
                    Map.Entry::getKey,
                    each -> Base64.getEncoder().encodeToString(each.getValue()))),
        classes.classPath().stream().filter(jar -> !own.contains(jar)).map(Path::toString).toList(),
        database,
        output);
  }
}

package dev.tenon.studio.project;

import dev.tenon.lsp.compile.StepsMethod;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.RecordType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The {@code main} that runs a method as Studio does. Studio keeps it in step for as long as it is
 * just as Studio wrote it.
 */
public record MainClass(Project project, String id) {

  Path path() {
    return project.entry(id).file().path().resolveSibling("Main.java");
  }

  /**
   * Makes a change of the method or its choices. Says whether a main is there that did not follow.
   */
  public boolean following(Runnable change) {
    Optional<String> before = project.draft().text(path());
    Optional<String> own = before.isEmpty() ? before : source();
    change.run();
    if (before.isEmpty() || source().equals(own)) {
      return false;
    } else if (before.equals(own) && source().isPresent()) {
      write();
      return false;
    }
    return before.get().contains(project.entry(id).declaration().name() + "(");
  }

  void write() {
    source().ifPresent(text -> project.draft().put(path(), text));
  }

  /** None unless a file or a value feeds each parameter, and the rows go to a file. */
  private Optional<String> source() {
    try {
      return Optional.of(sourceFor(project.method(id), project.choices(id)));
    } catch (Refusal incomplete) {
      return Optional.empty();
    }
  }

  private String sourceFor(StepsMethod steps, Choices.OfMethod choices) {
    Method method = steps.method();
    String packageName = steps.descriptor().name().packageName();
    Feeds feeds = new Feeds(project.folder(), packageName);
    String output = choices.output() == null ? null : choices.output().file();
    if (output == null || !method.returnsRows()) {
      throw new Refusal("no file is written");
    }
    List<String> lines = new ArrayList<>();
    for (Method.Parameter parameter : method.parameters()) {
      RecordType record = Feeds.rowsOf(method, parameter);
      Choices.Feed feed = choices.parameters().get(parameter.name());
      if (record != null
          && (feed == null
              || feed.file() == null
              || Container.of(parameter.type()) != Container.ROWS)) {
        throw new Refusal("no file is read");
      }
      lines.add(
          record == null || feed == null
              ? "var %s = %s;".formatted(parameter.name(), feeds.value(parameter, feed))
              : "Rows<%s> %s =\n    %s;"
                  .formatted(
                      feeds.nameOf(record.name()),
                      parameter.name(),
                      feeds.reading(record.name(), feed)));
    }
    JavaName result =
        Container.rowOf(method.result().type()) instanceof RecordType record
            ? record.name()
            : new JavaName(packageName, List.of(steps.declaration().resultRow()));
    lines.add(
        "System.out.println(\n    new %s()\n        .%s(%s)\n        .writeTo(%s));"
            .formatted(
                feeds.nameOf(steps.descriptor().implementation()),
                method.name(),
                method.parameters().stream()
                    .map(Method.Parameter::name)
                    .collect(Collectors.joining(", ")),
                feeds.writing(result, output)));
    String body = String.join("\n", lines).indent(4);
    return (packageName.isEmpty() ? "" : "package " + packageName + ";\n\n")
        + JavaValues.importsFor(body).stream()
            .map(name -> "import " + name + ";\n")
            .collect(Collectors.joining())
        + ("\npublic final class Main {\n  private Main() {}\n\n  public static void main(String[] args) {\n"
            + body
            + "  }\n}\n");
  }
}

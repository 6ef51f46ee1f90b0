package dev.tenon.studio.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.lsp.compile.StepsMethod;
import dev.tenon.lsp.source.Edit;
import dev.tenon.lsp.source.Imports;
import dev.tenon.lsp.source.Place;
import dev.tenon.lsp.source.SourceFile;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Starts a pipeline from a file, or gives a method one more. Only as a part of a change of the
 * draft.
 */
public record NewSources(Project project, Inferred.Command infer) {
  private static final String PACKAGE = "pipeline";
  private static final List<String> BUILD_FILES =
      List.of("pom.xml", "build.gradle", "build.gradle.kts");

  /** Writes the record, a descriptor, and what is missing of a project. Gives the method's id. */
  public String pipeline(String file, List<String> options) {
    Draft draft = project.draft();
    Folder folder = project.folder();
    SourceFile neighbour =
        project.entries().stream().map(Project.Entry::file).findFirst().orElse(null);
    String packageName = neighbour == null ? PACKAGE : neighbour.packageName();
    Path sources =
        neighbour == null
            ? folder.resolve("src/main/java/" + PACKAGE)
            : requireNonNull(neighbour.path().getParent());
    Inferred record = record(file, options, packageName, sources);
    String descriptor =
        free(record.name() + "Pipeline", name -> isTaken(packageName, sources, name));
    String result = free(record.name() + "Result", name -> isTaken(packageName, sources, name));
    String parameter = parameterFor(file, name -> false);
    draft.put(
        sources.resolve(descriptor + ".java"),
        (packageName.isEmpty() ? "" : "package " + packageName + ";\n\n")
            + resource("Descriptor.java.txt")
                .formatted(descriptor, result, record.name(), parameter));

    String id = new JavaName(packageName, List.of(descriptor)) + "#run";
    boolean isFlat =
        !record.source().contains("List<") && !record.source().contains("  public record");
    String output = "out/" + parameter + (isFlat ? ".csv" : ".jsonl");
    project.choose(
        id,
        new Choices.OfMethod(Map.of(parameter, record.feed()), new Choices.Output(output, null)));
    if (BUILD_FILES.stream().noneMatch(name -> Files.exists(folder.resolve(name)))
        && draft.text(folder.resolve("pom.xml")).isEmpty()
        && neighbour == null) {
      String artifact =
          String.valueOf(folder.root().getFileName())
              .toLowerCase(Locale.ROOT)
              .replaceAll("[^a-z0-9]+", "-")
              .replaceAll("^-|-$", "");
      draft.put(
          folder.resolve("pom.xml"),
          resource("pom.xml.txt")
              .formatted(
                  artifact.isEmpty() ? PACKAGE : artifact,
                  resource("version.txt").strip(),
                  PACKAGE));
      new MainClass(project, id).write();
    }
    return id;
  }

  /** Adds a parameter for a file's rows, and gives its name. */
  public String parameter(String id, String file, List<String> options) {
    Project.Entry entry = project.entry(id);
    Inferred record =
        record(
            file,
            options,
            entry.file().packageName(),
            requireNonNull(entry.file().path().getParent()));
    StepsMethod method = project.method(id);
    String name = parameterFor(file, method.declaration().parameters()::containsKey);
    Place last =
        method.declaration().parameters().values().stream()
            .reduce((first, next) -> next)
            .orElseThrow();
    List<Edit> edits = new ArrayList<>(Imports.add(last.file(), List.of("dev.tenon.Rows")));
    edits.add(
        new Edit(
            new Place(last.file(), last.end(), last.end()),
            ", Rows<" + record.name() + "> " + name));
    project.apply(edits);
    project.choose(id, project.choices(id).with(name, record.feed()));
    return name;
  }

  /** How to read a file, for a record that is there already. */
  public Choices.Feed feedFor(String file, List<String> options) {
    return Inferred.of(infer, project.folder().resolve(file), file, options).feed();
  }

  private Inferred record(String file, List<String> options, String packageName, Path sources) {
    Path path = project.folder().resolve(file);
    List<String> all = new ArrayList<>(options);
    if (!packageName.isEmpty()) {
      all.add("--package=" + packageName);
    }
    Inferred record = Inferred.of(infer, path, file, all);
    String name = free(record.name(), each -> isTaken(packageName, sources, each));
    if (!name.equals(record.name())) {
      all.add("--name=" + name);
      record = Inferred.of(infer, path, file, all);
    }
    project.draft().put(sources.resolve(record.name() + ".java"), record.source());
    return record;
  }

  private boolean isTaken(String packageName, Path sources, String name) {
    return MainClass.uses(name)
        || project.draft().text(sources.resolve(name + ".java")).isPresent()
        || project.workspace().sources().providing(packageName, name).findAny().isPresent();
  }

  private static String parameterFor(String file, Predicate<String> isTaken) {
    String stem = file.replaceFirst(".*/", "").replaceFirst("\\..*", "");
    String name =
        Words.lowerFirst(
            String.join(
                "",
                Stream.of(stem.split("[^\\p{L}\\p{N}]+", -1))
                    .filter(word -> !word.isEmpty())
                    .map(Words::upperFirst)
                    .toList()));
    return free(JavaName.isIdentifier(name) && !MainClass.uses(name) ? name : "rows", isTaken);
  }

  private static String free(String name, Predicate<String> isTaken) {
    return Stream.iterate(1, number -> number + 1)
        .map(number -> number == 1 ? name : name + number)
        .filter(isTaken.negate())
        .findFirst()
        .orElseThrow();
  }

  private static String resource(String name) {
    try (InputStream in = requireNonNull(NewSources.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package dev.tenon.studio.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.lsp.compile.StepsMethod;
import dev.tenon.lsp.source.Edit;
import dev.tenon.lsp.source.Imports;
import dev.tenon.lsp.source.JavaFile;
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
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Starts a pipeline from a file, or gives a method one more. Only as a part of a change of the
 * draft.
 *
 * @param notes takes what an inferred record has left out or guessed
 */
public record NewSources(Project project, Inferred.Command infer, Consumer<String> notes) {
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

  /** Takes a parameter out, with its feed. Its record stays. */
  public void remove(String id, String name) {
    JavaFile.Method method = project.entry(id).declaration();
    List<String> names = List.copyOf(method.parameters().keySet());
    int index = names.indexOf(name);
    if (index < 1) {
      throw new Refusal("The steps start from the first source, so it cannot be deleted.");
    }
    Place own = requireNonNull(method.parameters().get(name));
    int start = requireNonNull(method.parameters().get(names.get(index - 1))).end();
    project.apply(List.of(new Edit(new Place(own.file(), start, own.end()), "")));
    project.choose(id, project.choices(id).without(name));
  }

  /** Writes a parameter's record anew, for its file as its options now read it. */
  public void inferAgain(String id, String parameter, JavaFile.Type record) {
    Choices.Feed feed = project.choices(id).parameters().get(parameter);
    Path path = record.whole().path();
    String name = String.join(".", record.name().simpleNames());
    if (feed == null || feed.file() == null || !path.endsWith(name + ".java")) {
      throw new Refusal("Only a record with a Java file of its own can be inferred again.");
    }
    List<String> options = new ArrayList<>(Inferred.optionsOf(feed));
    options.add("--name=" + name);
    if (!record.name().packageName().isEmpty()) {
      options.add("--package=" + record.name().packageName());
    }
    Inferred again =
        Inferred.of(infer, project.folder().resolve(feed.file()), feed.file(), options);
    project.draft().put(path, again.source());
    project.choose(id, project.choices(id).with(parameter, again.feed()));
    again.notes().forEach(notes);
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
    record.notes().forEach(notes);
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

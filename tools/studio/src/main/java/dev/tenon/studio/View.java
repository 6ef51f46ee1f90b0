package dev.tenon.studio;

import dev.tenon.lsp.compile.StepsMethod;
import dev.tenon.lsp.feature.Problem;
import dev.tenon.lsp.feature.ResultRecordFix;
import dev.tenon.lsp.source.JavaFile;
import dev.tenon.lsp.source.SourceFile;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.RecordType;
import dev.tenon.studio.project.Choices;
import dev.tenon.studio.project.Draft;
import dev.tenon.studio.project.Feeds;
import dev.tenon.studio.project.Project;
import dev.tenon.studio.project.Refusal;
import dev.tenon.studio.steps.Boxes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that the page draws.
 *
 * @param files the chosen method's, its own first
 * @param notices what keeps it from being shown or checked
 */
record View(
    long version,
    int fingerprint,
    String folder,
    List<String> unsaved,
    boolean canUndo,
    boolean canRedo,
    List<Draft.Conflict> conflicts,
    List<String> methods,
    String method,
    List<String> files,
    List<Boxes.Box> boxes,
    Choices.OfMethod choices,
    Map<String, List<Component>> components,
    String resultFix,
    List<String> notices) {

  /** A component of a source's record that Studio can edit. */
  record Component(String name, String type, boolean isOptional) {}

  /** A method that is gone leaves the first. */
  static View of(Project project, String wanted) {
    List<String> methods = project.entries().stream().map(Project.Entry::id).toList();
    String id =
        methods.contains(wanted) || methods.isEmpty() ? wanted : firstWithChoices(project, methods);
    List<String> notices = new ArrayList<>();
    List<String> files = new ArrayList<>();
    List<Boxes.Box> boxes = List.of();
    Choices.OfMethod choices = new Choices.OfMethod(Map.of(), null);
    Map<String, List<Component>> components = Map.of();
    @Nullable ResultRecordFix fix = null;
    int fingerprint = 0;
    try {
      if (methods.contains(id)) {
        SourceFile file = project.entry(id).file();
        Stream.concat(
                project.workspace().closureOf(file).stream().map(SourceFile::path),
                project.draft().unsaved().stream())
            .filter(project.folder()::holds)
            .map(project.folder()::nameOf)
            .distinct()
            .forEach(files::add);
        StepsMethod method = project.method(id);
        boxes = Boxes.of(method, problemsOf(project, id));
        components = componentsOf(method);
        fix = ResultRecordFix.of(method, true);
        project.workspace().doubtOf(file).ifPresent(notices::add);
        choices = project.choices(id);
        fingerprint = project.fingerprintOf(id);
      }
    } catch (Refusal refusal) {
      notices.add(String.valueOf(refusal.getMessage()));
    }
    Draft draft = project.draft();
    return new View(
        project.version(),
        fingerprint,
        String.valueOf(project.folder().root().getFileName()),
        draft.unsaved().stream().map(project.folder()::nameOf).toList(),
        draft.canUndo(),
        draft.canRedo(),
        draft.conflicts(),
        methods,
        methods.contains(id) ? id : "",
        files,
        boxes,
        choices,
        components,
        fix == null ? "" : fix.title(),
        notices);
  }

  private static String firstWithChoices(Project project, List<String> methods) {
    try {
      return methods.stream()
          .filter(id -> !project.choices(id).parameters().isEmpty())
          .findFirst()
          .orElse(methods.get(0));
    } catch (Refusal unreadable) {
      return methods.get(0);
    }
  }

  /** Those of the method, and those of its descriptor as a whole. */
  static List<Problem> problemsOf(Project project, String id) {
    StepsMethod method = project.method(id);
    Project.Entry entry = project.entry(id);
    return Problem.allIn(project.workspace(), entry.file()).stream()
        .filter(
            each ->
                method.equals(each.method()) || each.place().equals(entry.descriptor().namePlace()))
        .toList();
  }

  private static Map<String, List<Component>> componentsOf(StepsMethod method) {
    Map<String, List<Component>> all = new LinkedHashMap<>();
    for (Method.Parameter parameter : method.method().parameters()) {
      RecordType record = Feeds.rowsOf(method.method(), parameter);
      JavaFile.Type declared =
          record == null ? null : method.compilation().typeOf(record.name().toString());
      if (record != null && declared != null) {
        all.put(
            parameter.name(),
            record.fields().stream()
                .map(
                    field ->
                        new Component(
                            field.name(),
                            field.type().required().toString(),
                            field.type().isOptional()))
                .toList());
      }
    }
    return all;
  }
}

package dev.tenon.studio;

import dev.tenon.lsp.feature.Completions;
import dev.tenon.lsp.feature.Highlighting;
import dev.tenon.lsp.feature.Problem;
import dev.tenon.lsp.feature.QuickFixes;
import dev.tenon.lsp.source.Edit;
import dev.tenon.lsp.source.Place;
import dev.tenon.lsp.source.SourceFile;
import dev.tenon.lsp.source.SourceText;
import dev.tenon.lsp.source.Sources;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.studio.project.Choices;
import dev.tenon.studio.project.Project;
import dev.tenon.studio.project.Refusal;
import dev.tenon.studio.steps.Difference;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/**
 * A file in the page's editor, which has only line feeds, with what the language server knows of
 * it.
 */
record Texts(Project project) {

  /** The tokens are the protocol's, and the types its legend. */
  record Text(String text, List<Mark> marks, List<Integer> tokens, List<String> tokenTypes) {}

  record Mark(Range range, boolean isError, String message, List<String> mends) {}

  /** What can take the place of a range. */
  record Suggestion(String label, String text, String kind, String detail, Range range) {}

  private Path pathOf(String name) {
    Path path = project.folder().resolve(name);
    if (!Sources.isJava(path) && !path.endsWith("pom.xml") && !path.endsWith(Choices.FILE)) {
      throw new Refusal("Studio does not edit " + name + ".");
    }
    return path;
  }

  private SourceText sourceOf(String name) {
    Path path = pathOf(name);
    return new SourceText(path, path.toUri().toString(), project.draft().text(path).orElse(""));
  }

  private static SourceText withLineFeeds(SourceText source) {
    return source.with(source.text().replace("\r\n", "\n").replace('\r', '\n'));
  }

  Text of(String name) {
    SourceText source = sourceOf(name);
    SourceFile file = project.workspace().sources().get(source.path());
    String text = withLineFeeds(source).text();
    if (file == null || !file.usesTenon()) {
      return new Text(text, List.of(), List.of(), List.of());
    }
    return new Text(
        text,
        Problem.allIn(project.workspace(), file).stream()
            .map(
                each ->
                    new Mark(
                        each.place().range(),
                        each.diagnostic().code().isError(),
                        each.diagnostic().message()
                            + "\n"
                            + String.join("\n", each.diagnostic().notes()),
                        each.diagnostic().mends().stream().map(Mend::title).toList()))
            .toList(),
        Highlighting.of(project.workspace(), file).getData(),
        Highlighting.legend().getTokenTypes());
  }

  /** Changes only what differs, so that the other lines keep their ends. */
  void replace(String name, String text) {
    SourceText source = sourceOf(name);
    SourceText shown = withLineFeeds(source);
    Difference difference = Difference.between(shown.text(), text);
    Place place =
        new Place(
            source,
            source.offsetOf(shown.positionOf(difference.start())),
            source.offsetOf(shown.positionOf(difference.end())));
    project.apply(List.of(new Edit(place, difference.text().replace("\n", source.lineEnd()))));
  }

  void fix(String name, int index, int mend) {
    Problem problem =
        Problem.allIn(project.workspace(), project.fileAt(sourceOf(name).path())).get(index);
    project.apply(QuickFixes.editsOf(problem.diagnostic().mends().get(mend), problem.method()));
  }

  List<Suggestion> complete(String name, Position position) {
    SourceText source = sourceOf(name);
    SourceFile file = project.workspace().sources().get(source.path());
    List<CompletionItem> items =
        file == null
            ? List.of()
            : new Completions(project.workspace(), false).at(file, source.offsetOf(position));
    return items.stream()
        .map(
            item ->
                new Suggestion(
                    item.getFilterText(),
                    item.getTextEdit().getLeft().getNewText(),
                    item.getKind().name(),
                    item.getDetail(),
                    item.getTextEdit().getLeft().getRange()))
        .toList();
  }
}

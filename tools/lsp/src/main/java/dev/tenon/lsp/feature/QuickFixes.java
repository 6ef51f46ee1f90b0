package dev.tenon.lsp.feature;

import dev.tenon.lsp.compile.StepsMethod;
import dev.tenon.lsp.compile.Workspace;
import dev.tenon.lsp.source.Edit;
import dev.tenon.lsp.source.JavaFile;
import dev.tenon.lsp.source.Place;
import dev.tenon.lsp.source.SourceFile;
import dev.tenon.lsp.source.SourceText;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mend;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CreateFile;
import org.eclipse.lsp4j.ResourceOperation;
import org.eclipse.lsp4j.SnippetTextEdit;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** Offers the edits that the compiler's messages advise. */
public final class QuickFixes {
  private final Workspace workspace;
  private final boolean mayCreateFiles;

  public QuickFixes(Workspace workspace, boolean mayCreateFiles) {
    this.workspace = workspace;
    this.mayCreateFiles = mayCreateFiles;
  }

  public List<CodeAction> at(SourceFile file, Place chosen) {
    if (!file.usesTenon() || !isInDescriptor(file, chosen)) {
      return List.of();
    }
    List<CodeAction> actions = new ArrayList<>();
    List<Problem> problems =
        Problem.allIn(workspace, file).stream()
            .filter(each -> each.place().touches(chosen))
            .toList();
    for (Problem problem : problems) {
      List<Mend> mends = problem.diagnostic().mends();
      for (Mend mend : mends) {
        List<Edit> edits = editsOf(mend, problem.method());
        if (!edits.isEmpty()) {
          CodeAction action = action(mend.title(), null, edits);
          action.setDiagnostics(List.of(problem.toProtocol()));
          action.setIsPreferred(mends.size() == 1);
          actions.add(action);
        }
      }
    }
    // A missing class is reported on its descriptor.
    boolean onMissingClass =
        problems.stream().anyMatch(each -> each.diagnostic().code() == Code.UNRESOLVED_TYPE);
    workspace.methodsOf(file).stream()
        .filter(method -> method.declaration().hasSteps())
        .filter(method -> onMissingClass || method.declaration().whole().touches(chosen))
        .flatMap(method -> Stream.ofNullable(ResultRecordFix.of(method, mayCreateFiles)))
        .forEach(fix -> actions.add(action(fix.title(), fix.created(), fix.edits())));
    return actions;
  }

  /** Editors ask wherever the cursor goes. */
  private static boolean isInDescriptor(SourceFile file, Place chosen) {
    return file.java().types().stream()
        .anyMatch(
            type ->
                type.whole().touches(chosen)
                    && type.methods().stream().anyMatch(JavaFile.Method::hasSteps));
  }

  /** None if a part of the mend lies in no string of the sources. */
  public static List<Edit> editsOf(Mend mend, @Nullable StepsMethod method) {
    List<Edit> edits = new ArrayList<>();
    for (Mend.Edit edit : mend.edits()) {
      List<Edit> inSource =
          method == null
              ? List.of()
              : method.steps().replace(edit.start(), edit.end(), edit.text());
      if (inSource.isEmpty()) {
        return List.of();
      }
      edits.addAll(inSource);
    }
    return edits;
  }

  private static CodeAction action(String title, @Nullable SourceText created, List<Edit> edits) {
    CodeAction action = new CodeAction(title);
    action.setKind(CodeActionKind.QuickFix);
    action.setEdit(created == null ? toProtocol(edits) : creating(created, edits));
    return action;
  }

  public static WorkspaceEdit toProtocol(List<Edit> edits) {
    Map<String, List<TextEdit>> changes = new LinkedHashMap<>();
    Edit.byFile(edits)
        .forEach(
            (file, own) -> changes.put(file.uri(), own.stream().map(Edit::toProtocol).toList()));
    return new WorkspaceEdit(changes);
  }

  private static WorkspaceEdit creating(SourceText file, List<Edit> edits) {
    List<Either<TextDocumentEdit, ResourceOperation>> changes = new ArrayList<>();
    changes.add(Either.forRight(new CreateFile(file.uri())));
    toProtocol(edits)
        .getChanges()
        .forEach(
            (uri, own) ->
                changes.add(
                    Either.forLeft(
                        new TextDocumentEdit(
                            new VersionedTextDocumentIdentifier(uri, null),
                            own.stream()
                                .map(Either::<TextEdit, SnippetTextEdit>forLeft)
                                .toList()))));
    return new WorkspaceEdit(changes);
  }
}

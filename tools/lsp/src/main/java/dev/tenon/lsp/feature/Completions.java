package dev.tenon.lsp.feature;

import dev.tenon.lsp.compile.StepsMethod;
import dev.tenon.lsp.compile.Workspace;
import dev.tenon.lsp.source.Place;
import dev.tenon.lsp.source.SourceFile;
import dev.tenon.lsp.source.SourceText;
import dev.tenon.lsp.source.StepsText;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.syntax.Lexeme;
import dev.tenon.processor.syntax.Lexeme.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Completes the word at a cursor in the steps. */
public final class Completions {
  private final Workspace workspace;
  private final boolean snippets;

  /** With snippets, a function comes with its brackets. */
  public Completions(Workspace workspace, boolean snippets) {
    this.workspace = workspace;
    this.snippets = snippets;
  }

  public List<CompletionItem> at(SourceFile file, int cursor) {
    StepsMethod method = workspace.methodAt(file, cursor);
    if (method == null) {
      return List.of();
    }
    SourceText source = file.java().source();
    StepsText.Typing typing = method.steps().typingAt(source, cursor);
    Offer offer = offerAt(method, typing.text(), typing.offset());
    Place replaced =
        replaced(
            method.steps(),
            source,
            cursor,
            typing.offset() - offer.start,
            offer.end - typing.offset());
    List<CompletionItem> items = new ArrayList<>();
    for (Candidate candidate : offer.candidates) {
      items.add(
          item(
              candidate,
              method.steps(),
              replaced,
              offer.isQuoted,
              offer.hasBrackets,
              items.size()));
    }
    return items;
  }

  /** What can take the place of the steps between two offsets. */
  public record Offer(
      int start, int end, boolean isQuoted, boolean hasBrackets, List<Candidate> candidates) {}

  /** For any text in the place of a method's steps. */
  public static Offer offerAt(StepsMethod method, String text, int at) {
    Lexeme word =
        Lexeme.allIn(text).stream()
            .filter(each -> each.span().start() < at && at <= each.span().end())
            .filter(
                each -> each.role() != Role.SYMBOL && !(isClosed(each) && at == each.span().end()))
            .findFirst()
            .orElse(null);
    if (word != null && (word.role() == Role.COMMENT || word.role() == Role.NUMBER)) {
      return new Offer(at, at, false, false, List.of());
    }
    int wordStart = word == null ? at : word.span().start();
    boolean isQuoted = word != null && "\"'`".indexOf(text.charAt(wordStart)) >= 0;
    boolean isText = word != null && word.role() == Role.TEXT;
    boolean isParameter = !isQuoted && text.startsWith("$", wordStart - 1);
    int start = isParameter ? wordStart - 1 : wordStart;
    // A quote that is not closed takes all of its line.
    int end = word == null || (isQuoted && !isClosed(word)) ? at : word.span().end();

    Candidates candidates = new Candidates(method, text.substring(0, start), text.substring(end));
    List<Candidate> found =
        isText
            ? candidates.constants()
            : isParameter ? candidates.parameters().toList() : candidates.all();
    return new Offer(
        start,
        isQuoted ? end : at,
        isQuoted,
        text.startsWith("(", end),
        found.stream()
            .distinct()
            .map(each -> isQuoted ? inQuotes(each, text.charAt(start)) : each)
            .toList());
  }

  private static boolean isClosed(Lexeme lexeme) {
    Span span = lexeme.span();
    return span.text().matches("([\"'`]).*\\1");
  }

  /** The source of some characters around the cursor, which must lie on its line. */
  private static Place replaced(
      StepsText steps, SourceText source, int cursor, int before, int after) {
    int offset = steps.offsetOf(source.path(), cursor);
    List<Place> runs = steps.runsOf(offset - before, offset + after);
    return runs.stream()
        .filter(run -> run.file() == source && run.touches(cursor))
        .findFirst()
        .orElse(new Place(source, cursor, cursor));
  }

  private static Candidate inQuotes(Candidate candidate, char quote) {
    boolean fits =
        candidate.label().indexOf(quote) < 0
            && (quote == '`' || !candidate.text().equals(candidate.label()));
    return fits
        ? new Candidate(
            candidate.label(),
            quote + candidate.label() + quote,
            candidate.kind(),
            candidate.detail(),
            candidate.help())
        : candidate;
  }

  private CompletionItem item(
      Candidate candidate,
      StepsText steps,
      Place replaced,
      boolean isQuoted,
      boolean hasBrackets,
      int rank) {
    CompletionItem item = new CompletionItem(candidate.label());
    item.setKind(candidate.kind());
    item.setDetail(candidate.detail().isEmpty() ? null : candidate.detail());
    if (!candidate.help().isEmpty()) {
      item.setDocumentation(candidate.help());
    }
    item.setSortText(String.format(Locale.ROOT, "%04d", rank));
    String source = steps.escape(candidate.text(), replaced.path(), replaced.end());
    item.setFilterText(isQuoted ? source : candidate.label());
    if (snippets && candidate.kind() == CompletionItemKind.Function && !hasBrackets) {
      item.setInsertTextFormat(InsertTextFormat.Snippet);
      source =
          source.replaceAll("[$}\\\\]", "\\\\$0")
              + (candidate.detail().contains("()") ? "()" : "($0)");
    }
    item.setTextEdit(Either.forLeft(new TextEdit(replaced.range(), source)));
    return item;
  }
}

package dev.tenon.processor.syntax;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.NearMiss;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Parses a run of steps. After a syntax error it finds the next step, and goes on. */
final class BlockParser {
  /** What users of other tools type. */
  private static final Map<String, String> SYNONYMS =
      Map.of(
          "select", "keep", "where", "filter", "order", "sort", "limit", "take", "skip", "drop",
          "mutate", "add", "delete", "remove", "groupBy", "group", "melt", "unpivot", "inner",
          "join");

  private final Cursor in;
  private final StepParser steps;
  private final List<Diagnostic> errors = new ArrayList<>();
  private int depth;
  private int count;

  BlockParser(Cursor in) {
    this.in = in;
    this.steps = new StepParser(in, this::block);
  }

  Script script() {
    List<Line> lines = lines();
    return new Script(lines, errors, steps.collectionUses(), namesAfter("$"), namesAfter("apply"));
  }

  private Set<String> namesAfter(String text) {
    List<Token> tokens = in.since(0);
    return IntStream.range(1, tokens.size())
        .filter(i -> tokens.get(i - 1).is(text))
        .mapToObj(i -> tokens.get(i).text())
        .collect(Collectors.toSet());
  }

  private List<Line> block() {
    Span open = in.peek().span();
    in.expect("{");
    if (depth >= Limits.BLOCK_DEPTH) {
      throw Limits.exceeded(open, Limits.BLOCK_DEPTH, "blocks inside one another");
    }
    depth++;
    int errorsBefore = errors.size();
    List<Line> lines = in.completable(this::lines);
    depth--;
    if (!in.take("}")) {
      // A broken step may well have swallowed the brace.
      throw errors.size() > errorsBefore
          ? Mistake.followOn()
          : new Mistake(Code.SYNTAX, open, "this `{` is never closed");
    }
    return lines;
  }

  private List<Line> lines() {
    List<Line> lines = new ArrayList<>();
    while (in.peek().kind() != Kind.END && !(depth > 0 && in.peek().is("}"))) {
      if (!in.take(";")) {
        lines.add(line());
      }
    }
    return lines;
  }

  private Line line() {
    int start = in.position();
    Token first = in.peek();
    String keyword = first.text();
    Step step;
    try {
      if (++count > Limits.STEPS) {
        throw count == Limits.STEPS + 1
            ? Limits.exceeded(first.span(), Limits.STEPS, "steps in one method")
            : Mistake.followOn();
      }
      if (first.kind() == Kind.WORD && !steps.keywords().contains(keyword)) {
        keyword = NearMiss.of(keyword, steps.keywords()).orElse(SYNONYMS.getOrDefault(keyword, ""));
        throw unknown(first, keyword);
      }
      step = steps.step();
      if (!atStepEnd()) {
        throw in.expected("the end of the step");
      }
    } catch (Mistake mistake) {
      if (mistake.diagnostic() != null) {
        errors.add(withUsage(mistake.diagnostic(), keyword));
      }
      skipStep(start);
      step = new Step.Broken();
    }
    List<Token> tokens = in.since(start);
    Set<String> words =
        tokens.stream().filter(Token::isName).map(Token::text).collect(Collectors.toSet());
    Span lastOnLine =
        tokens.stream()
            .map(Token::span)
            .filter(span -> span.line() == first.span().line())
            .reduce(first.span(), (a, b) -> b);
    return new Line(step, keyword, first.span().to(lastOnLine), words);
  }

  private Mistake unknown(Token word, String meant) {
    String hint = NearMiss.ask(meant);
    if (in.peek(1).is("=")) {
      hint =
          "to make a field write `add "
              + word.text()
              + " = ...`, and to change one `set "
              + word.text()
              + " = ...`";
    } else if (meant.isEmpty()) {
      hint = "steps: " + String.join(", ", steps.keywords());
    }
    return new Mistake(
        Code.UNKNOWN_STEP, word.span(), "there is no step `" + word.text() + "`", hint);
  }

  private Diagnostic withUsage(Diagnostic diagnostic, String keyword) {
    return diagnostic.code() == Code.SYNTAX && steps.keywords().contains(keyword)
        ? diagnostic.withNote("the form is: " + steps.usage(keyword))
        : diagnostic;
  }

  private boolean atStepEnd() {
    return in.peek().startsLine() || in.peek().is(";") || (depth > 0 && in.peek().is("}"));
  }

  /** Moves past the broken step, with any braces that it opened and lines that continue it. */
  private void skipStep(int start) {
    int failedAt = in.position();
    in.reset(start);
    int braces = 0;
    do {
      Token token = in.next();
      braces = Math.max(0, braces + (token.is("{") ? 1 : 0) - (token.is("}") ? 1 : 0));
    } while (in.peek().kind() != Kind.END
        && (braces > 0 || in.position() < failedAt || !atStepEnd() || isContinuation()));
  }

  private boolean isContinuation() {
    Token next = in.peek();
    if (!next.startsLine()
        || (depth > 0 && next.is("}"))
        || steps.keywords().contains(next.text())) {
      return false;
    }
    Token last = in.peek(-1);
    return next.kind() != Kind.WORD
        || NearMiss.of(next.text(), steps.keywords()).isEmpty()
        || (last.kind() == Kind.SYMBOL && Stream.of(")", "]", "}").noneMatch(last::is));
  }
}

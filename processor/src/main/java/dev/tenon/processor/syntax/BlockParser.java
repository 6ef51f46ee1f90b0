package dev.tenon.processor.syntax;

import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.NearMiss;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.StepKind;
import dev.tenon.processor.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Parses a run of steps. After a syntax error it finds the next step, and goes on. */
final class BlockParser {
  private final Cursor in;
  private final StepParser steps;
  private final List<Diagnostic> errors = new ArrayList<>();
  private int depth;
  private int count;

  BlockParser(Cursor in, int depth) {
    this.in = in;
    this.depth = depth;
    this.steps = new StepParser(in, this::block);
  }

  Script script(List<Span> comments) {
    List<Line> lines = lines();
    return new Script(
        lines, errors, steps.collectionUses(), namesAfter("$"), steps.applied(), comments);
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
    if (!in.take("}") && !in.isLenient()) {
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
    in.want(Slot.STEP);
    Step step = null;
    boolean overLimit = count >= Limits.STEPS;
    try {
      if (++count > Limits.STEPS) {
        throw count == Limits.STEPS + 1
            ? Limits.exceeded(first.span(), Limits.STEPS, "steps in one method")
            : Mistake.followOn();
      }
      if (first.kind() == Kind.WORD && StepKind.of(keyword) == null) {
        keyword = meant(keyword).orElse("");
        throw unknown(first, keyword);
      }
      step = steps.step();
      if (!atStepEnd()) {
        throw in.expected("the end of the step");
      }
    } catch (Mistake mistake) {
      Diagnostic found = mistake.diagnostic();
      overLimit |= found != null && found.code() == Code.LIMIT;
      if (found != null && found.code() == Code.SYNTAX && ranIntoNextStep(start)) {
        in.reset(in.position() - 1);
        errors.add(dangling(in.peek(-1)));
      } else {
        if (found != null) {
          errors.add(withAdvice(found, keyword));
        }
        skipStep(start);
      }
      step = new Step.Broken(step != null || overLimit ? step : partial(keyword, in.since(start)));
    }
    List<Token> tokens = in.since(start);
    Set<String> words =
        tokens.stream().filter(Token::isName).map(Token::text).collect(Collectors.toSet());
    Span lastOnLine =
        tokens.stream()
            .map(Token::span)
            .filter(span -> span.line() == first.span().line())
            .reduce(first.span(), (a, b) -> b);
    return new Line(
        step,
        keyword,
        first.span().to(lastOnLine).through(in.peek(-1).span()),
        words,
        textOf(tokens));
  }

  /** What can be read of a broken step's tokens, if its kind is known. */
  private @Nullable Step partial(String keyword, List<Token> tokens) {
    StepKind kind = StepKind.of(keyword);
    if (kind == null || in.isLenient()) {
      return null;
    }
    Token end = Token.endAfter(tokens.get(tokens.size() - 1).span());
    Cursor again = new Cursor(Stream.concat(tokens.stream(), Stream.of(end)).toList(), true);
    try {
      return new BlockParser(again, depth).steps.stepOf(kind);
    } catch (Mistake alreadyReported) {
      return null;
    }
  }

  /** The lines that some tokens stand on, from the first to the last, less their indentation. */
  private static String textOf(List<Token> tokens) {
    Map<Integer, Span> lines = new LinkedHashMap<>();
    tokens.forEach(token -> lines.merge(token.span().line(), token.span(), Span::to));
    int margin = lines.values().stream().mapToInt(Span::column).min().orElse(0);
    return lines.values().stream()
        .map(line -> " ".repeat(line.column() - margin) + line.text())
        .collect(Collectors.joining("\n"))
        .strip();
  }

  private Mistake unknown(Token word, String meant) {
    Advice advice = Advice.meant(word.span(), meant);
    ForeignSteps.Equivalent foreign = ForeignSteps.of(word.text());
    if (in.peek(1).is("=")) {
      return new Mistake(
          Diagnostic.of(
                  Code.UNKNOWN_STEP,
                  word.span(),
                  "there is no step `" + word.text() + "`",
                  "to make a field write `add "
                      + word.text()
                      + " = ...`, and to change one `set "
                      + word.text()
                      + " = ...`")
              .withMend(Mend.insertBefore(word.span(), "add "))
              .withMend(Mend.insertBefore(word.span(), "set ")));
    } else if (foreign != null && foreign.advice() != null) {
      advice = new Advice(foreign.advice());
    } else if (in.peek(1).is(meant)) {
      advice = new Advice(advice.note(), Mend.replace(word.span().to(in.peek(1).span()), meant));
    } else if (meant.isEmpty()) {
      advice = new Advice("steps: " + String.join(", ", StepKind.keywords()));
    }
    return new Mistake(
        Code.UNKNOWN_STEP, word.span(), "there is no step `" + word.text() + "`", advice);
  }

  private Optional<String> meant(String word) {
    return Optional.ofNullable(ForeignSteps.of(word))
        .map(ForeignSteps.Equivalent::keyword)
        .or(() -> NearMiss.of(word, StepKind.keywords()));
  }

  private Diagnostic withAdvice(Diagnostic found, String keyword) {
    if (found.code() != Code.SYNTAX || found.span() == null) {
      return found;
    }
    Optional<Advice> advice = Habits.advice(found.span());
    if (advice.isPresent()) {
      return Diagnostic.of(Code.SYNTAX, found.span(), found.message()).with(advice.get());
    }
    StepKind kind = StepKind.of(keyword);
    return found.notes().isEmpty() && kind != null
        ? found.withNote("the form is: " + kind.usage())
        : found;
  }

  /** Whether a comma or an operator at a line's end took the next step's keyword for a field. */
  private boolean ranIntoNextStep(int start) {
    List<Token> taken = in.since(start);
    Token word = in.peek(-1);
    return taken.size() > 2
        && word.startsLine()
        && word.kind() == Kind.WORD
        && StepKind.of(word.text()) != null
        && !in.peek().startsLine()
        && in.peek(-2).kind() == Kind.SYMBOL
        && taken.stream().filter(token -> token.is("{")).count()
            == taken.stream().filter(token -> token.is("}")).count();
  }

  private static Diagnostic dangling(Token last) {
    return Diagnostic.of(
            Code.SYNTAX,
            last.span(),
            "nothing follows this `" + last.text() + "`",
            "finish the step, or take the `" + last.text() + "` away")
        .withMend(Mend.remove(last.span()));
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
    if (!next.startsLine() || (depth > 0 && next.is("}")) || StepKind.of(next.text()) != null) {
      return false;
    }
    Token last = in.peek(-1);
    return next.kind() != Kind.WORD
        || meant(next.text()).isEmpty()
        || (last.kind() == Kind.SYMBOL && Stream.of(")", "]", "}").noneMatch(last::is));
  }
}

package dev.tenon.studio.steps;

import dev.tenon.lsp.compile.StepsMethod;
import dev.tenon.lsp.source.Edit;
import dev.tenon.lsp.source.Imports;
import dev.tenon.lsp.source.Place;
import dev.tenon.lsp.source.SourceText;
import dev.tenon.processor.syntax.Line;
import dev.tenon.processor.syntax.Script;
import dev.tenon.processor.syntax.Step;
import dev.tenon.studio.project.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Inserts, changes, moves and deletes steps, and leaves the rest of the source as it is. */
public final class StepEdits {
  private static final Pattern REST_OF_LINE = Pattern.compile("[ \\t;]*+(//.*+)?+(?=\\n|\\z)");
  private static final Pattern SEMICOLON = Pattern.compile("[ \\t]*+;[ \\t]*+");

  private final StepsMethod method;
  private final String text;
  private final List<Line> lines;

  /** The edits, and the box that the step then has. */
  public record Result(List<Edit> edits, String box) {}

  public StepEdits(StepsMethod method) {
    this.method = method;
    text = method.steps().text();
    lines = method.analysis().script().lines();
  }

  /** Puts a step after another, or first. */
  public Result insert(@Nullable StepPath after, String step) {
    StepPath path = after == null ? StepPath.TOP.child(0) : after.parent().child(after.index() + 1);
    if (text.isBlank()) {
      return new Result(newAnnotation(step.strip()), path.toString());
    }
    return new Result(
        keepingTheOthers(
            count(lines) + count(step),
            step.strip(),
            each -> List.of(insertion(after, each, "", ""))),
        path.toString());
  }

  public Result replace(StepPath path, String step) {
    Line line = path.in(lines);
    if (step.isBlank()) {
      throw new Refusal("A step cannot be empty. Delete its box instead.");
    }
    // A semicolon at the line's end may have been needed only while the step was half typed.
    int end =
        line.span().end()
            + (text.startsWith(";", line.span().end())
                    && endOfLine(line) >= 0
                    && line.step() instanceof Step.Broken
                ? 1
                : 0);
    String ended = text.startsWith(";", end) ? ";?$" : "(?!)";
    int wanted = count(lines) - count(List.of(line)) + count(step);
    return new Result(
        keepingTheOthers(
            wanted,
            step.strip(),
            each ->
                List.of(
                    narrowed(
                        new Difference(line.span().start(), end, each.replaceFirst(ended, ""))))),
        path.toString());
  }

  public Result delete(StepPath path) {
    String before = path.index() == 0 ? "" : path.parent().child(path.index() - 1).toString();
    return new Result(edits(List.of(removal(path, false))), before);
  }

  /** The comments above a step and at its end go with it. */
  public Result move(StepPath path, @Nullable StepPath after) {
    StepPath to = after == null ? StepPath.TOP.child(0) : after.parent().child(after.index() + 1);
    if (to.equals(path) || (after != null && after.isWithin(path))) {
      return new Result(List.of(), path.toString());
    }
    Line line = path.in(lines);
    boolean carries = ownsItsLines(line) && canTakeLines(after);
    String above =
        carries ? text.substring(commentsAbove(line), line.span().start()).stripLeading() : "";
    String outdent = "\n" + indentationOf(line);
    String behind =
        carries
            ? text.substring(line.span().end(), endOfLine(line)).replaceFirst("^[ \t]*;", "")
            : "";
    List<Edit> edits =
        keepingTheOthers(
            count(lines),
            textOf(line).replace(outdent, "\n"),
            each ->
                List.of(
                    removal(path, carries),
                    insertion(after, each, above.replace(outdent, "\n"), behind)));
    List<Integer> indexes = new ArrayList<>(to.indexes());
    int level = path.indexes().size() - 1;
    if (to.isWithin(path.parent()) && indexes.size() > level && indexes.get(level) > path.index()) {
      indexes.set(level, indexes.get(level) - 1);
    }
    return new Result(edits, new StepPath(indexes).toString());
  }

  /** The steps with another text for one, up to a cursor in that and from there on. */
  public List<String> around(StepPath path, String before, String after) {
    Line line = path.in(lines);
    return List.of(
        text.substring(0, line.span().start()) + before, after + text.substring(line.span().end()));
  }

  private String textOf(Line line) {
    return text.substring(line.span().start(), line.span().end());
  }

  private interface Splicer {
    List<Difference> with(String step);
  }

  /** A half-typed step would go on into the next, unless a semicolon ends it. */
  private List<Edit> keepingTheOthers(int steps, String step, Splicer splicer) {
    boolean endsByItself = Script.parse(step).errors().isEmpty();
    return Stream.of(endsByItself ? step : step + ";")
        .map(splicer::with)
        .filter(splices -> count(applied(splices)) == steps)
        .findFirst()
        .map(this::edits)
        .orElseThrow(
            () -> new Refusal("This would run into the next step: close its brackets and quotes."));
  }

  private String applied(List<Difference> splices) {
    StringBuilder changed = new StringBuilder(text);
    splices.stream()
        .sorted(Comparator.comparingInt(each -> -each.start()))
        .forEach(each -> changed.replace(each.start(), each.end(), each.text()));
    return changed.toString();
  }

  private static int count(String steps) {
    return count(Script.parse(steps).lines());
  }

  private static int count(List<Line> steps) {
    return steps.stream().mapToInt(line -> 1 + count(StepPath.branchOf(line))).sum();
  }

  private Difference narrowed(Difference splice) {
    Difference least =
        Difference.between(text.substring(splice.start(), splice.end()), splice.text());
    return new Difference(
        splice.start() + least.start(), splice.start() + least.end(), least.text());
  }

  private int startOfLine(int offset) {
    return text.lastIndexOf('\n', offset - 1) + 1;
  }

  /** Past any comment after it, or -1 if more follows on its line. */
  private int endOfLine(Line line) {
    Matcher rest = REST_OF_LINE.matcher(text).region(line.span().end(), text.length());
    return rest.lookingAt() ? rest.end() : -1;
  }

  private String indentationOf(Line line) {
    String start = text.substring(startOfLine(line.span().start()), line.span().start());
    return start.substring(0, start.length() - start.stripLeading().length());
  }

  private boolean ownsItsLines(Line line) {
    return text.substring(startOfLine(line.span().start()), line.span().start()).isBlank()
        && endOfLine(line) >= 0;
  }

  private int commentsAbove(Line line) {
    int start = startOfLine(line.span().start());
    while (start > 0
        && text.substring(startOfLine(start - 1), start).stripLeading().startsWith("//")) {
      start = startOfLine(start - 1);
    }
    return start;
  }

  private boolean canTakeLines(@Nullable StepPath after) {
    int offset = after == null ? 0 : endOfLine(after.in(lines));
    return offset >= 0 && (method.steps().isInBlock(offset) || text.contains("\n"));
  }

  private Difference insertion(@Nullable StepPath after, String step, String above, String behind) {
    boolean takesLines = canTakeLines(after) || (after == null && lines.isEmpty());
    if (after == null) {
      return new Difference(0, 0, takesLines ? above + step + behind + "\n" : step + "; ");
    }
    Line line = after.in(lines);
    return takesLines
        ? new Difference(
            endOfLine(line),
            endOfLine(line),
            ("\n" + above + step + behind).replace("\n", "\n" + indentationOf(line)))
        : new Difference(line.span().end(), line.span().end(), "; " + step);
  }

  private Difference removal(StepPath path, boolean withComments) {
    Line line = path.in(lines);
    int end = endOfLine(line);
    boolean hasComment = end >= 0 && text.substring(line.span().end(), end).contains("//");
    if (ownsItsLines(line) && (withComments || !hasComment)) {
      int start = withComments ? commentsAbove(line) : startOfLine(line.span().start());
      return start > 0
          ? new Difference(start - 1, end, "")
          : new Difference(0, Math.min(text.length(), end + 1), "");
    }
    Matcher next = SEMICOLON.matcher(text).region(line.span().end(), text.length());
    if (next.lookingAt()) {
      return new Difference(line.span().start(), next.end(), "");
    }
    String before = text.substring(startOfLine(line.span().start()), line.span().start());
    if (path.index() > 0
        && path.siblingsIn(lines).get(path.index() - 1).step() instanceof Step.Broken) {
      return new Difference(line.span().start(), line.span().end(), "");
    }
    return new Difference(
        line.span().start() - before.length() + before.replaceFirst(";\\s*$", "").length(),
        line.span().end(),
        "");
  }

  private List<Edit> edits(List<Difference> splices) {
    if (applied(splices).isBlank()
        && method.declaration().steps().stream().allMatch(term -> term.literal() != null)) {
      return List.of(new Edit(annotation(), "@" + nameOfAnnotation() + "(\"\")"));
    }
    List<Edit> edits = new ArrayList<>();
    for (Difference splice : splices) {
      List<Edit> own = method.steps().replace(splice.start(), splice.end(), splice.text());
      if (own.isEmpty()) {
        throw new Refusal("This step comes from a constant that is not in the folder.");
      }
      edits.addAll(own);
    }
    return edits;
  }

  private Place annotation() {
    Place whole = method.declaration().whole();
    return method
        .declaration()
        .annotations()
        .getOrDefault("Steps", new Place(whole.file(), whole.start(), whole.start()));
  }

  private String nameOfAnnotation() {
    return method.declaration().hasSteps()
        ? method.declaration().heading().text().substring(1).strip()
        : "Steps";
  }

  private List<Edit> newAnnotation(String step) {
    Place place = annotation();
    SourceText file = place.file();
    String line =
        file.text()
            .substring(place.start() - place.range().getStart().getCharacter(), place.start());
    String margin =
        file.lineEnd() + line.substring(0, line.length() - line.stripLeading().length());
    String block =
        Stream.concat(
                step.replace("\\", "\\\\").replace("\"\"\"", "\"\"\\\"").lines(),
                Stream.of("\"\"\")"))
            .map(each -> margin + "    " + each)
            .collect(Collectors.joining("", "@" + nameOfAnnotation() + "(\"\"\"", ""));
    if (method.declaration().hasSteps()) {
      return List.of(new Edit(place, block));
    }
    return Stream.concat(
            Imports.add(file, List.of("dev.tenon.annotations.Steps")).stream(),
            Stream.of(new Edit(place, block + margin)))
        .toList();
  }
}

package dev.tenon.processor.syntax;

import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.StepKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * The parsed steps of one method.
 *
 * @param collectionUses how often each collection is named by a step
 * @param valueUses the names that follow a {@code $}
 * @param applied the methods that {@code apply} and {@code include} name
 * @param comments each from its slashes to the end of its line
 */
public record Script(
    List<Line> lines,
    List<Diagnostic> errors,
    Map<String, Integer> collectionUses,
    Set<String> valueUses,
    Set<String> applied,
    List<Span> comments) {

  public static Script parse(String text) {
    Lexer lexer = new Lexer(text);
    return new BlockParser(new Cursor(lexer.tokens(), false), 0).script(lexer.comments());
  }

  /**
   * Everything in a text that looks like the path of a field, whether or not its step can be read.
   */
  public static List<FieldPath> pathsIn(String text) {
    Cursor in = new Cursor(new Lexer(text).tokens(), true);
    List<FieldPath> paths = new ArrayList<>();
    while (in.peek().kind() != Token.Kind.END) {
      if (in.isAtName() && !in.peek(1).is("(") && !in.peek(-1).is("$") && !in.peek(-1).is(".")) {
        paths.add(in.path());
      } else {
        in.next();
      }
    }
    return paths;
  }

  /** Whether each row gives exactly one, and by itself. */
  public boolean isRowByRow() {
    return isRowByRow(lines) && collectionUses.isEmpty();
  }

  public static boolean isRowByRow(List<Line> lines) {
    return lines.stream().allMatch(line -> line.is(StepKind.Trait.ROW_BY_ROW));
  }

  /** Whether some step gives a field a value, or takes one away. */
  public boolean changesFields() {
    return lines.stream().anyMatch(line -> line.is(StepKind.Trait.CHANGES_FIELDS));
  }

  /** Every name in it. */
  public Set<String> words() {
    return lines.stream()
        .flatMap(line -> line.words().stream())
        .collect(Collectors.toCollection(TreeSet::new));
  }
}

package dev.tenon.processor.syntax;

import dev.tenon.processor.diagnostic.Diagnostic;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The parsed steps of one method.
 *
 * @param collectionUses how often each collection is named by a step
 * @param valueUses the names that follow a {@code $}
 * @param applied the names that follow {@code apply}
 */
public record Script(
    List<Line> lines,
    List<Diagnostic> errors,
    Map<String, Integer> collectionUses,
    Set<String> valueUses,
    Set<String> applied) {
  public static Script parse(String text) {
    return new BlockParser(new Cursor(Lexer.tokens(text))).script();
  }
}

package dev.tenon.processor.proof.oracle;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * An expression: its text, and what it means.
 *
 * @param level how tightly its outermost operator binds, so that it gets only the brackets it needs
 * @param reads the paths that it reads
 * @param proves the names that are present wherever it is true
 */
record Term(
    String text,
    Level level,
    Type type,
    Function<Struct, Object> meaning,
    List<List<String>> reads,
    Set<String> proves) {

  /** Loosest first. */
  enum Level {
    CONDITIONAL,
    OR,
    AND,
    EQUALITY,
    ORDER,
    FALLBACK,
    SUM,
    PRODUCT,
    UNARY,
    ATOM
  }

  static Term constant(String text, Kind kind, Object value) {
    return of(text, Level.ATOM, kind.type(), scope -> value, List.of());
  }

  static Term path(List<String> path, Type type) {
    return new Term(
        String.join(".", path),
        Level.ATOM,
        type,
        scope -> scope.get(path),
        List.of(path),
        Set.of());
  }

  static Term of(
      String text, Level level, Type type, Function<Struct, Object> meaning, List<Term> parts) {
    return new Term(
        text,
        level,
        type,
        meaning,
        parts.stream().flatMap(part -> part.reads.stream()).toList(),
        Set.of());
  }

  /** A term that is absent if any operand is. */
  static Term strict(
      String text,
      Level level,
      Type result,
      List<Term> operands,
      Function<List<Object>, Object> meaning) {
    return of(
        text,
        level,
        result.orAbsent(anyOptional(operands)),
        scope -> {
          List<Object> values = values(operands, scope);
          return values.contains(null) ? null : Stop.orBadRow(() -> meaning.apply(values));
        },
        operands);
  }

  /** A strict call, from a template such as {@code upper(%s)}. */
  static Term call(
      String template, Type result, List<Term> arguments, Function<List<Object>, Object> meaning) {
    return strict(
        String.format(template, arguments.toArray()), Level.ATOM, result, arguments, meaning);
  }

  static String infix(Term left, String operator, Level level, Term right) {
    return left.bracketedIf(left.level.compareTo(level) < 0)
        + " "
        + operator
        + " "
        + right.tighterThan(level);
  }

  static List<Object> values(List<Term> terms, Struct scope) {
    return terms.stream().map(term -> term.value(scope)).toList();
  }

  static boolean anyOptional(List<Term> terms) {
    return terms.stream().anyMatch(term -> term.type.optional());
  }

  static String commas(Collection<?> items) {
    return items.stream().map(Object::toString).collect(Collectors.joining(", "));
  }

  Object value(Struct scope) {
    return meaning.apply(scope);
  }

  boolean holds(Struct scope) {
    return Boolean.TRUE.equals(value(scope));
  }

  Kind kind() {
    return type.kind();
  }

  boolean mentions(String name) {
    return reads.stream().anyMatch(path -> path.get(0).equals(name));
  }

  Term proving(Set<String> names) {
    return new Term(text, level, type, meaning, reads, names);
  }

  String tighterThan(Level other) {
    return bracketedIf(level.compareTo(other) <= 0);
  }

  private String bracketedIf(boolean needed) {
    return needed ? "(" + text + ")" : text;
  }

  @Override
  public String toString() {
    return text;
  }
}

package dev.tenon.studio.steps;

import dev.tenon.processor.model.StepKind;
import dev.tenon.processor.syntax.Lexeme;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Cuts a step's text into the parts that its form shows. The parts put together are the text. */
final class Forms {
  private Forms() {}

  /** What a part holds, and so how the page shows it. */
  enum Input {
    FIELDS,
    FIELD,
    COLLECTION,
    /** Anything that completion can help with. */
    CODE,
    PLAIN
  }

  /**
   * One part of a step.
   *
   * @param before what stands between the part before and this one's value
   * @param isOptional whether that goes too, where there is no value
   */
  record Part(
      String label, Input input, boolean isOptional, String before, String value, String after) {}

  private record Clause(String words, Input input, String label, boolean isOptional) {}

  private static Clause needs(String words, Input input, String label) {
    return new Clause(words, input, label, false);
  }

  private static Clause may(String words, Input input, String label) {
    return new Clause(words, input, label, true);
  }

  private static List<Clause> only(Input input, String label) {
    return List.of(needs("", input, label));
  }

  private static List<Clause> joining(String words) {
    return List.of(
        needs(words, Input.COLLECTION, "Other rows"),
        may("as", Input.PLAIN, "Under the name"),
        may("on", Input.CODE, "Keys, as this == other"),
        may("where", Input.CODE, "Further condition"));
  }

  private static List<Clause> clausesOf(StepKind kind) {
    return switch (kind) {
      case REMOVE, KEEP, REQUIRE -> only(Input.FIELDS, "Fields");
      case RENAME -> List.of(needs("", Input.FIELD, "Field"), needs("->", Input.PLAIN, "New name"));
      case ADD, FUSE -> List.of(needs("", Input.PLAIN, "Name"), needs("=", Input.CODE, "Value"));
      case SET ->
          List.of(
              needs("", Input.FIELDS, "Fields"),
              needs("=", Input.CODE, "New value, where it is the old"));
      case MERGE, IGNORE, MATCH, APPLY, INCLUDE, EXPECT -> only(Input.CODE, kind.title());
      case NEST ->
          List.of(needs("", Input.FIELDS, "Fields"), needs("under", Input.PLAIN, "Under the name"));
      case UNNEST, FLATTEN, EXPLODE -> only(Input.FIELD, "Field");
      case RENEST ->
          List.of(
              needs("", Input.CODE, "Prefix or fields"),
              may("by", Input.PLAIN, "Separator, in quotes"));
      case WITHIN -> List.of(needs("", Input.FIELD, "Field"), needs("{", Input.CODE, "Steps"));
      case CHECK ->
          List.of(
              needs("", Input.CODE, "Condition"),
              may("else", Input.CODE, "Message of a bad row"),
              may("warn", Input.CODE, "Or of a warning"));
      case SHOW, DISTINCT -> List.of();
      case FILTER -> only(Input.CODE, "Condition");
      case SORT -> List.of(needs("by", Input.CODE, "By, each with desc if need be"));
      case TAKE, DROP -> only(Input.CODE, "Rows");
      case INDEX -> List.of(needs("as", Input.PLAIN, "Name"));
      case SAMPLE -> List.of(needs("", Input.CODE, "Share"), may("seed", Input.CODE, "Seed"));
      case UNIQUE -> List.of(needs("by", Input.FIELDS, "By"));
      case UNION, FROM -> only(Input.COLLECTION, "Other rows");
      case GROUP ->
          List.of(needs("by", Input.FIELDS, "By"), needs("as", Input.PLAIN, "Name of the list"));
      case AGGREGATE -> List.of(may("by", Input.FIELDS, "By"), needs("{", Input.CODE, "Totals"));
      case DEDUPLICATE ->
          List.of(
              needs("by", Input.FIELDS, "By"),
              needs("keep", Input.CODE, "Keep"),
              may("on conflict", Input.CODE, "If they differ"));
      case TOP ->
          List.of(
              needs("", Input.CODE, "Rows"),
              needs("by", Input.CODE, "By"),
              may("per", Input.FIELDS, "For each"));
      case WINDOW ->
          List.of(
              may("by", Input.FIELDS, "For each"),
              may("sort by", Input.CODE, "In the order of"),
              may("over", Input.CODE, "Frame, such as 3 rows"),
              needs("{", Input.CODE, "New fields"));
      case PIVOT ->
          List.of(
              needs("", Input.FIELD, "Field"),
              may("in", Input.CODE, "Its values"),
              needs("using", Input.CODE, "Total in each cell"),
              may("else", Input.CODE, "In an empty cell"),
              may("by", Input.FIELDS, "A row for each"));
      case UNPIVOT ->
          List.of(
              needs("", Input.FIELDS, "Fields"),
              needs("into", Input.PLAIN, "Fields for name, value"));
      case BRING ->
          List.of(
              needs("", Input.CODE, "Fields to fetch"),
              needs("from", Input.COLLECTION, "Other rows"),
              may("on", Input.CODE, "Keys, as this == other"),
              may("asof", Input.CODE, "As of"));
      case JOIN -> joining("");
      case LEFT, RIGHT, FULL, SEMI, ANTI -> joining("join");
      case CROSS -> joining("join").subList(0, 2);
      case COGROUP ->
          List.of(
              needs("", Input.COLLECTION, "Other rows"),
              needs("on", Input.CODE, "Keys, as this == other"));
      case LET -> List.of(needs("", Input.PLAIN, "Name"), needs("= {", Input.CODE, "Steps"));
    };
  }

  /** None where the text does not have the step's form. */
  static List<Part> partsOf(String step) {
    List<Lexeme> words = outermost(step);
    StepKind kind = words.isEmpty() ? null : StepKind.of(words.get(0).span().text());
    if (kind == null || hasSeveralItems(kind, words)) {
      return List.of();
    }
    List<Clause> clauses = clausesOf(kind);
    List<Part> parts = new ArrayList<>();
    int at = words.get(0).span().end();
    for (int i = 0; i < clauses.size(); i++) {
      Clause clause = clauses.get(i);
      int start = clause.words.isEmpty() ? at : endOf(clause, words, at, true);
      boolean isBraced = clause.words.endsWith("{");
      if (start < 0 && clause.isOptional) {
        parts.add(new Part(clause.label, clause.input, true, " " + clause.words + " ", "", ""));
        continue;
      } else if (start < 0 || (isBraced && !step.endsWith("}"))) {
        return List.of();
      }
      int end =
          isBraced
              ? step.length() - 1
              : startOfNext(clauses.subList(i + 1, clauses.size()), words, start, step.length());
      String raw = step.substring(start, end);
      int valueStart = raw.isBlank() ? start : start + raw.length() - raw.stripLeading().length();
      int valueEnd = valueStart + raw.strip().length();
      String before = step.substring(at, valueStart) + (raw.isBlank() ? " " : "");
      parts.add(
          new Part(
              clause.label,
              clause.input,
              clause.isOptional,
              before,
              raw.strip(),
              isBraced ? step.substring(valueEnd) : ""));
      at = isBraced ? step.length() : valueEnd;
    }
    return step.substring(at).isBlank() ? parts : List.of();
  }

  /** A form has room for one name and its value. */
  private static boolean hasSeveralItems(StepKind kind, List<Lexeme> words) {
    return List.of(StepKind.RENAME, StepKind.ADD, StepKind.FUSE, StepKind.SET).contains(kind)
        && words.stream().filter(word -> word.span().text().matches("=|->")).count() > 1;
  }

  /** Those in no brackets, and the brackets that open there. */
  private static List<Lexeme> outermost(String step) {
    List<Lexeme> words = new ArrayList<>();
    int depth = 0;
    for (Lexeme each : Lexeme.allIn(step)) {
      String text = each.role() == Lexeme.Role.SYMBOL ? each.span().text() : "";
      if (depth == 0) {
        words.add(each);
      }
      depth += text.matches("[({\\[]") ? 1 : text.matches("[)}\\]]") ? -1 : 0;
    }
    return words;
  }

  /** Where a clause's words end or start, if they are the next from an offset on; or -1. */
  private static int endOf(Clause clause, List<Lexeme> words, int from, boolean wantsEnd) {
    List<String> wanted = List.of(clause.words.split(" ", -1));
    List<Lexeme> next =
        words.stream().filter(word -> word.span().start() >= from).limit(wanted.size()).toList();
    boolean isThere =
        next.stream()
                .allMatch(
                    word -> word.role() == Lexeme.Role.KEYWORD || word.role() == Lexeme.Role.SYMBOL)
            && next.stream().map(word -> word.span().text()).toList().equals(wanted);
    return !isThere
        ? -1
        : wantsEnd ? next.get(next.size() - 1).span().end() : next.get(0).span().start();
  }

  private static int startOfNext(List<Clause> later, List<Lexeme> words, int from, int otherwise) {
    return words.stream()
        .filter(word -> word.span().start() >= from)
        .flatMap(
            word ->
                later.stream()
                    .flatMap(clause -> Stream.of(endOf(clause, words, word.span().start(), false))))
        .filter(start -> start >= 0)
        .findFirst()
        .orElse(otherwise);
  }
}

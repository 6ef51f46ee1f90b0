package dev.tenon.cli;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.tenon.internal.text.Names;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.internal.text.ValueStyle.DateOrder;
import dev.tenon.io.internal.table.CellStyle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;

/**
 * Gathers the columns of some files or sheets, and then chooses the record and the options that
 * suit them all.
 */
final class Table {
  private final List<Column> columns = new ArrayList<>();
  private final List<Candidate> candidates;
  private final List<Candidate> forStoredValues;
  private final Set<String> missing = new LinkedHashSet<>();
  private final Hints hints;

  /** What an earlier pass found that some columns of text need, by their paths. */
  private final Map<String, Spelling> spellings;

  private long rows;

  /** The fields, and how their cells are spelt. */
  record Conclusion(List<Shape.Member> members, List<String> leftOut, CellStyle cells) {}

  Table(
      ValueStyle plain, Map<String, Spelling> spellings, Hints hints, Collection<String> missing) {
    this.hints = hints;
    this.spellings = spellings;
    missing.stream().map(Names::trim).filter(word -> !word.isEmpty()).forEach(this.missing::add);
    ValueStyle style = plain;
    for (Spelling spelling : spellings.values()) {
      style = spelling.apply().apply(style);
    }
    candidates = Candidate.all(style);
    forStoredValues = candidates.stream().map(Candidate::forStoredValues).toList();
  }

  /** Those under one header. An earlier file's column of the same name is the same. */
  List<Column> columnsUnder(Header header) {
    Map<String, List<Column>> earlier =
        columns.stream().collect(groupingBy(column -> Names.loose(column.path())));
    List<Column> own = new ArrayList<>();
    for (int i = 0; i < header.width(); i++) {
      Column fresh = new Column(header.groups().get(i), header.names().get(i), candidates, missing);
      List<Column> same = earlier.getOrDefault(Names.loose(fresh.path()), List.of());
      if (same.isEmpty()) {
        columns.add(fresh);
      }
      own.add(same.isEmpty() ? fresh : same.remove(0));
    }
    return own;
  }

  /** Takes a cell, which is either text or a workbook's own number or date. */
  void add(Column column, String text, boolean stored) {
    column.add(text, stored ? forStoredValues : candidates, stored);
  }

  void endRow() {
    rows++;
  }

  /**
   * What is worth another pass. An option holds for all columns, so it is taken with one argument
   * only.
   */
  Map<String, Spelling> spellingsToTry() {
    Map<String, Spelling> wanted = new LinkedHashMap<>();
    Map<String, Spelling> byOption = new HashMap<>();
    for (Column column : columns) {
      Spelling.forAll(column.samples)
          .filter(found -> byOption.computeIfAbsent(found.option(), unused -> found).isLike(found))
          .ifPresent(found -> wanted.put(column.path(), found));
    }
    return wanted;
  }

  /** With {@code byPosition}, every column has a field, whatever its name. */
  Conclusion conclude(boolean byPosition, Findings findings) throws IOException {
    findings.countRows(rows);
    List<Column> kept = byPosition ? columns : bindable(findings);
    if (kept.isEmpty()) {
      throw new IOException(
          "no column has a name of its own; if there is no header, say --header 0");
    }
    char mark = hints.decimalMark != null ? hints.decimalMark : mark(kept);
    DateOrder order =
        requireNonNullElse(
            hints.dateOrder(),
            proved(List.of(DateOrder.values()), each -> typed(kept, mark, each)));
    Set<String> words = new LinkedHashSet<>(missing);
    kept.stream()
        .filter(column -> column.values.isTypedUnder(mark, order))
        .forEach(column -> words.addAll(column.doubtfulWords));
    List<Shape.Member> members =
        kept.stream().map(column -> member(column, mark, order, words)).toList();
    List<String> leftOut =
        columns.stream().filter(column -> !kept.contains(column)).map(Column::path).toList();
    return new Conclusion(
        byPosition ? members : nested(kept, members, findings),
        leftOut,
        describe(kept, words, mark, order, findings));
  }

  private List<Column> bindable(Findings findings) {
    Map<String, Long> uses = columns.stream().collect(groupingBy(Column::path, counting()));
    List<Column> bindable = new ArrayList<>();
    for (int index = 0; index < columns.size(); index++) {
      Column column = columns.get(index);
      if (Names.trim(column.name).isEmpty()) {
        if (!column.isEmpty()) {
          findings.note("Column " + (index + 1) + " has no name, so it is left out.");
        }
      } else if (uses.getOrDefault(column.path(), 0L) > 1) {
        findings.note(
            "Several columns are called %s, so they are left out. Rename them to read them."
                .formatted(JavaText.literal(column.path())));
      } else {
        bindable.add(column);
      }
    }
    return bindable;
  }

  /** A point needs no option, unless some value would have two readings without it. */
  private static char mark(List<Column> columns) {
    ToIntFunction<Character> score = each -> typed(columns, each, DateOrder.UNKNOWN);
    char mark = proved(Candidate.MARKS, score);
    return mark == '.' && score.applyAsInt(mark) == score.applyAsInt(ValueStyle.UNKNOWN_MARK)
        ? ValueStyle.UNKNOWN_MARK
        : mark;
  }

  /**
   * The first of three, which is no option at all, unless one of the others beats its rival, and
   * loses no column.
   */
  private static <T> T proved(List<T> three, ToIntFunction<T> score) {
    int one = score.applyAsInt(three.get(1));
    int other = score.applyAsInt(three.get(2));
    return one == other || Math.max(one, other) < score.applyAsInt(three.get(0))
        ? three.get(0)
        : three.get(one > other ? 1 : 2);
  }

  private static int typed(List<Column> columns, char mark, DateOrder order) {
    return (int) columns.stream().filter(column -> column.values.isTypedUnder(mark, order)).count();
  }

  private CellStyle describe(
      List<Column> kept, Set<String> words, char mark, DateOrder order, Findings findings) {
    ValueStyle style = ValueStyle.TABLE;
    if (!words.isEmpty()) {
      findings.option("missing", JavaText.literals(words));
    }
    Set<String> given = new LinkedHashSet<>();
    for (Column column : kept) {
      Spelling spelling = spellings.get(column.path());
      // A locale has changed how every number was read.
      if (spelling != null
          && (spelling.option().equals("locale") || column.values.isTypedUnder(mark, order))
          && given.add(spelling.option())) {
        findings.option(spelling.option(), spelling.argument());
        style = spelling.apply().apply(style);
      }
    }
    if (mark != ValueStyle.UNKNOWN_MARK) {
      findings.option("decimalMark", JavaText.literal(mark));
      style = style.withDecimalMark(mark);
    }
    if (order != DateOrder.UNKNOWN) {
      findings.option(order == DateOrder.DAY_FIRST ? "dayFirst" : "monthFirst");
    }
    return new CellStyle(style.withDateOrder(order), List.copyOf(words));
  }

  private Shape.Member member(Column column, char mark, DateOrder order, Set<String> missingWords) {
    List<String> absent = column.doubtfulWords.stream().filter(missingWords::contains).toList();
    boolean optional =
        column.hasGaps() || column.isEmpty() || !absent.isEmpty() || column.cells < rows;
    Shape.Single shape = column.values.shape(mark, order);
    Spelling spelling = spellings.get(column.path());
    String remark =
        shape.equals(Shape.Single.TEXT)
            ? TextRemarks.of(column, absent)
            : (guesses(column, mark, order) + (spelling == null ? "" : spelling.remark())).strip();
    Shape.Member member =
        column
            .values
            .asTime(column.name, shape)
            .orElse(new Shape.Member(column.name, shape, remark));
    return new Shape.Member(column.name, member.shape().optionalIf(optional), member.remark());
  }

  private String guesses(Column column, char mark, DateOrder order) {
    Evidence values = column.values;
    boolean borrowsOrder =
        hints.dateOrder() == null
            && !values.isTypedUnder(mark, DateOrder.UNKNOWN)
            && values.isTypedUnder(mark, DateOrder.DAY_FIRST)
            && values.isTypedUnder(mark, DateOrder.MONTH_FIRST);
    boolean borrowsMark =
        hints.decimalMark == null
            && !values.isTypedUnder(ValueStyle.UNKNOWN_MARK, order)
            && values.isTypedUnder('.', order)
            && values.isTypedUnder(',', order);
    return (borrowsOrder ? "The order of day and month is taken from another column. " : "")
        + (borrowsMark ? "The decimal mark is taken from another column. " : "")
        + (column.hasBrackets ? "A number in brackets is read as negative. " : "");
  }

  /** By the upper row of the header if there is one, and otherwise by the points in the names. */
  private static List<Shape.Member> nested(
      List<Column> columns, List<Shape.Member> members, Findings findings) {
    if (columns.stream().allMatch(column -> column.group.isEmpty())) {
      return Nesting.of(members);
    }
    List<Shape.Member> nested = new ArrayList<>();
    for (int from = 0, to; from < columns.size(); from = to) {
      String group = columns.get(from).group;
      to = from + 1;
      while (!group.isEmpty() && to < columns.size() && columns.get(to).group.equals(group)) {
        to++;
      }
      nested.add(
          group.isEmpty()
              ? members.get(from)
              : new Shape.Member(
                  group, Shape.Struct.fitting(members.subList(from, to), List.of(), findings), ""));
    }
    return nested;
  }
}

package dev.tenon.cli;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.tenon.FieldType.Scalar;
import dev.tenon.internal.text.Names;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.internal.text.ValueStyle.DateOrder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;

/** Gathers a table's columns, and then chooses the record and the options that suit them all. */
final class Table {
  private final List<Column> columns = new ArrayList<>();
  private final List<Candidate> candidates;
  private final List<Candidate> forStoredValues;
  private final Set<String> missing = new LinkedHashSet<>();
  private final Hints hints;

  Table(ValueStyle style, Hints hints, Collection<String> missing) {
    this.hints = hints;
    missing.stream().map(Names::trim).filter(word -> !word.isEmpty()).forEach(this.missing::add);
    candidates = Candidate.all(style);
    forStoredValues = candidates.stream().map(Candidate::forStoredValues).toList();
  }

  void addColumn(String name) {
    columns.add(new Column(name, candidates, missing));
  }

  int width() {
    return columns.size();
  }

  Column column(int index) {
    return columns.get(index);
  }

  /** Takes a cell, which is either text or a workbook's own number or date. */
  void add(int column, String text, boolean stored) {
    columns.get(column).add(text, stored ? forStoredValues : candidates);
  }

  /** The record. With {@code byPosition}, every column has a field, whatever its name. */
  Shape.Struct conclude(boolean byPosition, Findings findings) throws IOException {
    List<Column> kept = byPosition ? columns : bindable(findings);
    if (kept.isEmpty()) {
      throw new IOException(
          "no column has a name of its own; if there is no header, say --header 0");
    }
    char mark =
        hints.decimalMark != null
            ? hints.decimalMark
            : best(Candidate.MARKS, each -> typed(kept, each, DateOrder.UNKNOWN));
    DateOrder order =
        requireNonNullElse(
            hints.dateOrder(), best(List.of(DateOrder.values()), each -> typed(kept, mark, each)));
    Set<String> words = new LinkedHashSet<>(missing);
    for (Column column : kept) {
      if (column.values.type(mark, order) != Scalar.STRING) {
        words.addAll(column.doubtfulWords);
      }
    }
    describe(words, mark, order, findings);
    List<Shape.Member> members = new ArrayList<>();
    for (Column column : kept) {
      members.add(member(column, column.values.type(mark, order), words));
    }
    Shape.Struct row = Shape.Struct.fitting(byPosition ? members : Nesting.of(members), findings);
    if (byPosition && row.members().size() < members.size()) {
      throw new IOException("it has more columns than a record can hold, and no names to pick by");
    }
    return row;
  }

  private List<Column> bindable(Findings findings) {
    Map<String, Long> uses = columns.stream().collect(groupingBy(each -> each.name, counting()));
    List<Column> bindable = new ArrayList<>();
    for (int index = 0; index < columns.size(); index++) {
      Column column = columns.get(index);
      if (Names.trim(column.name).isEmpty()) {
        if (!column.isEmpty()) {
          findings.note("Column " + (index + 1) + " has no name, so it is left out.");
        }
      } else if (uses.getOrDefault(column.name, 0L) > 1) {
        findings.note(
            "Several columns are called %s, so they are left out. Rename them to read them."
                .formatted(JavaText.literal(column.name)));
      } else {
        bindable.add(column);
      }
    }
    return bindable;
  }

  /** The first of three, which is no option at all, unless one of the others beats both. */
  private static <T> T best(List<T> three, ToIntFunction<T> score) {
    int none = score.applyAsInt(three.get(0));
    int one = score.applyAsInt(three.get(1));
    int other = score.applyAsInt(three.get(2));
    return one == other || Math.max(one, other) <= none
        ? three.get(0)
        : three.get(one > other ? 1 : 2);
  }

  private static int typed(List<Column> columns, char mark, DateOrder order) {
    return (int) columns.stream().filter(c -> c.values.type(mark, order) != Scalar.STRING).count();
  }

  private static void describe(Set<String> words, char mark, DateOrder order, Findings findings) {
    if (!words.isEmpty()) {
      findings.option("missing", JavaText.literals(words));
    }
    if (mark != ValueStyle.UNKNOWN_MARK) {
      findings.option("decimalMark", JavaText.literal(mark));
    }
    if (order != DateOrder.UNKNOWN) {
      findings.option(order == DateOrder.DAY_FIRST ? "dayFirst" : "monthFirst");
    }
  }

  private static Shape.Member member(Column column, Scalar type, Set<String> missingWords) {
    List<String> absent = column.doubtfulWords.stream().filter(missingWords::contains).toList();
    boolean optional = column.hasGaps() || column.isEmpty() || !absent.isEmpty();
    return new Shape.Member(
        column.name,
        new Shape.Single(type).optionalIf(optional),
        type == Scalar.STRING ? whyText(column, absent) : "");
  }

  private static String whyText(Column column, List<String> absent) {
    if (column.isEmpty()) {
      return "No row has a value here.";
    }
    if (!column.values.isTyped()) {
      String cause =
          column.spoiler().isEmpty()
              ? ""
              : "Text, because of " + JavaText.literal(column.spoiler()) + ". ";
      String loss =
          absent.isEmpty() ? "" : JavaText.literals(absent) + " is read as absent here too.";
      return (cause + loss).strip();
    }
    boolean number =
        Candidate.MARKS.stream()
            .anyMatch(m -> column.values.type(m, DateOrder.UNKNOWN) != Scalar.STRING);
    return number
        ? "Numbers, once you say which --decimal-mark they have."
        : "Dates, once you say --day-first or --month-first.";
  }
}

package dev.tenon.io.internal.csv;

import dev.tenon.io.internal.files.BinaryKind;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.table.Binding;
import dev.tenon.io.internal.table.Layout;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a file's separator and header, by trying them until the record's columns appear. */
final class HeaderSearch {
  /** More than are searched, as a header's cells may hold line ends. */
  static final int HELD_LINES = 2 * Binding.SEARCHED_LINES;

  static final List<Character> USUAL_SEPARATORS = List.of(',', ';', '\t', '|');
  static final Pattern DECLARATION = Pattern.compile("(?i)\"?sep=([^\"\r\n])\"?[,;\\s]*");

  private static final String ROW_NAMES = "row name";

  private final Input input;
  private final Head head;
  private final Layout layout;
  private final CsvOptions options;
  private final Set<Character> separators = new LinkedHashSet<>();
  private final int firstLine;

  HeaderSearch(Input input, Head head, Layout layout, CsvOptions options) {
    this.input = input;
    this.head = head;
    this.layout = layout;
    this.options = options;
    Matcher declared = DECLARATION.matcher(head.lines() > 0 ? head.line(1) : "");
    firstLine = declared.matches() ? 2 : 1;
    if (options.separator() != null) {
      separators.add(options.separator());
    } else if (firstLine == 2) {
      separators.add(declared.group(1).charAt(0));
    } else {
      char byName = options.separatorFor(input.name());
      separators.add(byName);
      // Without a header to say otherwise, a .tsv is taken at its word.
      if (byName != '\t' || !options.has(CsvOptions.Flag.NO_HEADER)) {
        separators.addAll(USUAL_SEPARATORS);
      }
    }
  }

  /** Enough of a file's start to find where its rows begin. */
  static Head headOf(InputStream utf8, CsvOptions options) throws IOException {
    return new Head(utf8, HELD_LINES + 2 * options.margins().afterHeader());
  }

  Preamble run() {
    Preamble found = options.has(CsvOptions.Flag.NO_HEADER) ? withoutHeader() : withHeader();
    int line = found.firstLine();
    for (int left = options.margins().afterHeader();
        left > 0 && (line <= head.lines() || !head.isWhole()); ) {
      if (line > head.lines()) {
        throw input.error(
            line,
            "the rows that skipAfterHeader leaves out do not end within the first "
                + head.lines()
                + " lines",
            null);
      }
      List<String> cells = head.cells(line, found.dialect());
      // A row whose quotes make no sense has no cells, and counts as one line.
      left -= !cells.isEmpty() && cells.stream().allMatch(String::isBlank) ? 0 : 1;
      line += Head.linesOf(cells);
    }
    return new Preamble(
        found.dialect(),
        found.binding(),
        found.headerLine(),
        line,
        new MarkSurvey(input, head, options, found.dialect(), line, found.binding()));
  }

  /** Spaces are tried last, as they would cut any title into likely names. */
  private Preamble withHeader() {
    Preamble best = likeliest(separators);
    if (separators.size() > 1 && (best == null || best.binding().boundColumns() == 0)) {
      Preamble spaced = likeliest(List.of(' '));
      best =
          spaced != null && spaced.binding().isComplete() && spaced.binding().boundColumns() > 1
              ? spaced
              : best;
    }
    return checked(best);
  }

  private @Nullable Preamble likeliest(Collection<Character> candidates) {
    Preamble best = null;
    for (int line = firstLine; line <= Math.min(head.lines(), Binding.SEARCHED_LINES); line++) {
      Preamble found = asHeader(line, candidates);
      if (found != null && (best == null || found.binding().displaces(best.binding()))) {
        best = found;
        if (best.binding().endsSearch()) {
          break;
        }
      }
    }
    return best;
  }

  /** The line under the separator that suits it best, or null if it is blank. */
  private @Nullable Preamble asHeader(int line, Collection<Character> candidates) {
    Preamble best = null;
    for (char separator : candidates) {
      CsvDialect dialect = options.dialect(separator).withHeader(head.line(line));
      List<String> cells = head.cells(line, dialect);
      if (!cells.stream().allMatch(String::isBlank)) {
        Preamble found = startingWith(cells, line, dialect);
        best = best == null || found.binding().fitsBetterThan(best.binding()) ? found : best;
      }
    }
    return best;
  }

  private Preamble startingWith(List<String> cells, int line, CsvDialect dialect) {
    List<String> names = new ArrayList<>(cells);
    if (options.has(CsvOptions.Flag.ROW_NAMES)) {
      names.add(0, ROW_NAMES);
    }
    int next = line + Head.linesOf(cells);
    List<String> below = next <= head.lines() ? head.cells(next, dialect) : List.of();
    Binding ofTwo = Binding.byTwoRows(layout, names, below);
    return ofTwo == null
        ? new Preamble(dialect, Binding.byName(layout, names), line, next)
        : new Preamble(dialect, ofTwo, line, next + Head.linesOf(below));
  }

  private Preamble checked(@Nullable Preamble best) {
    if ((best == null || best.binding().boundColumns() == 0) && head.isCutShort()) {
      throw input.error(
          head.lines() + 1L,
          "no header ends within the limit of " + Head.MAX_CHARS + " characters",
          null);
    }
    if (best == null) {
      throw input.error(
          0,
          "there is no header; expected the columns " + String.join(", ", layout.columns()),
          null);
    }
    Optional<String> error = best.binding().error();
    if (error.isPresent()) {
      throw input.error(best.headerLine(), error.get() + advice(best), null);
    }
    return best;
  }

  private String advice(Preamble best) {
    if (best.binding().boundColumns() > 0) {
      return "";
    }
    BinaryKind kind = BinaryKind.of(input);
    if (kind != null) {
      return "; " + kind.advice;
    } else if (head.line(best.headerLine()).indexOf('\0') >= 0) {
      return "; it looks like UTF-16, which needs charset(...) when it has no byte order mark";
    }
    return "; none of the first %d lines names a field: see separator(...) and noHeader()"
        .formatted(Binding.SEARCHED_LINES);
  }

  private Preamble withoutHeader() {
    Binding binding = Binding.byPosition(layout);
    List<CsvDialect> candidates = separators.stream().map(options::dialect).toList();
    CsvDialect dialect =
        new SeparatorSearch(input, head, firstLine, binding.width()).among(candidates);
    return new Preamble(dialect, binding, 0, firstLine);
  }
}

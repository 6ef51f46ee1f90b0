package dev.tenon.io.internal.csv;

import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.table.Binding;
import dev.tenon.io.internal.table.Layout;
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

  Preamble run() {
    return options.has(CsvOptions.Flag.NO_HEADER) ? withoutHeader() : withHeader();
  }

  private Preamble withHeader() {
    Preamble best = null;
    for (int line = firstLine; line <= Math.min(head.lines(), Binding.SEARCHED_LINES); line++) {
      Preamble found = asHeader(line);
      if (found != null && (best == null || found.binding().displaces(best.binding()))) {
        best = found;
        if (best.binding().endsSearch()) {
          break;
        }
      }
    }
    return checked(best);
  }

  /** The line under the separator that suits it best, or null if it is blank. */
  private @Nullable Preamble asHeader(int line) {
    Preamble best = null;
    for (char separator : separators) {
      CsvDialect dialect = CsvDialect.ofHeader(head.line(line), separator, options.quoting());
      List<String> cells = head.cells(line, dialect);
      if (cells.stream().allMatch(String::isBlank)) {
        continue;
      }
      Binding binding = Binding.byName(layout, cells);
      if (best == null || binding.fitsBetterThan(best.binding())) {
        best = new Preamble(dialect, binding, line, line + Head.linesOf(cells));
      }
    }
    return best;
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
    if (head.line(best.headerLine()).indexOf('\0') >= 0) {
      return "; it looks like UTF-16, which needs charset(...) when it has no byte order mark";
    }
    return "; none of the first %d lines names a field: see separator(...) and noHeader()"
        .formatted(Binding.SEARCHED_LINES);
  }

  private Preamble withoutHeader() {
    Binding binding = Binding.byPosition(layout);
    List<CsvDialect> candidates =
        separators.stream().map(each -> new CsvDialect(each, options.quoting(), false)).toList();
    CsvDialect dialect =
        new SeparatorSearch(input, head, firstLine, binding.width()).among(candidates);
    return new Preamble(dialect, binding, 0, firstLine);
  }
}

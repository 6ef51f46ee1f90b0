package dev.tenon.io.internal.csv;

import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.table.Binding;
import dev.tenon.io.internal.table.Layout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a file's separator and header, by trying them until the record's columns appear. */
final class HeaderSearch {
  private static final int SEARCHED_LINES = 50;

  /** More than are searched, as a header's cells may hold line ends. */
  static final int HELD_LINES = 2 * SEARCHED_LINES;

  private static final List<Character> USUAL_SEPARATORS = List.of(',', ';', '\t', '|');
  private static final Pattern DECLARATION = Pattern.compile("(?i)\"?sep=([^\"\r\n])\"?[,;\\s]*");
  private static final Comparator<Preamble> FIT =
      Comparator.comparing((Preamble found) -> found.binding().isComplete())
          .thenComparingInt(found -> found.binding().boundColumns())
          .thenComparingInt(found -> found.binding().width());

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
      separators.add(options.separatorFor(input.name()));
      separators.addAll(USUAL_SEPARATORS);
    }
  }

  Preamble run() {
    return options.has(CsvOptions.Flag.NO_HEADER) ? withoutHeader() : withHeader();
  }

  private Preamble withHeader() {
    Preamble best = null;
    for (int line = firstLine; line <= Math.min(head.lines(), SEARCHED_LINES); line++) {
      for (Dialect dialect : dialectsFor(head.line(line))) {
        List<String> cells = head.cells(line, dialect);
        if (cells.stream().allMatch(String::isBlank)) {
          continue;
        }
        char[] joined = String.join(" ", cells).toCharArray();
        int next = line + 1 + Dialect.lineEnds(joined, 0, joined.length);
        Preamble found = new Preamble(dialect, Binding.byName(layout, cells), line, next);
        if (best == null || isBetter(found, best)) {
          best = found;
        }
      }
      if (best != null && best.binding().isComplete()) {
        break;
      }
    }
    return checked(best);
  }

  /** A later line must bind more to win, or an error would show the widest row of data. */
  private static boolean isBetter(Preamble found, Preamble best) {
    boolean onlyWider =
        found.headerLine() > best.headerLine()
            && !found.binding().isComplete()
            && found.binding().boundColumns() == best.binding().boundColumns()
            && best.binding().width() > 1;
    return !onlyWider && FIT.compare(found, best) > 0;
  }

  private List<Dialect> dialectsFor(String line) {
    List<Dialect> dialects = new ArrayList<>();
    for (char separator : separators) {
      dialects.add(new Dialect(separator, options.quote(), false));
      if (separator != ' ' && line.contains(separator + " " + options.quote())) {
        dialects.add(new Dialect(separator, options.quote(), true));
      }
    }
    return dialects;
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
        .formatted(SEARCHED_LINES);
  }

  /** Takes the first separator that cuts the first row into as many cells as there are fields. */
  private Preamble withoutHeader() {
    Binding binding = Binding.byPosition(layout);
    int line = firstLine;
    while (line <= head.lines() && head.line(line).isBlank()) {
      line++;
    }
    List<Dialect> dialects = dialectsFor("");
    for (Dialect dialect : dialects) {
      if (line <= head.lines() && fills(head.cells(line, dialect), binding.width())) {
        return new Preamble(dialect, binding, 0, firstLine);
      }
    }
    return new Preamble(dialects.get(0), binding, 0, firstLine);
  }

  private static boolean fills(List<String> cells, int width) {
    // With one field, any separator that is not in the line would fit.
    return width > 1
        && cells.size() >= width
        && cells.stream().skip(width).allMatch(String::isBlank);
  }
}

package dev.tenon.io.internal.csv;

import dev.tenon.internal.Quotes;
import dev.tenon.io.internal.files.Input;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the separator of a file with no header: the one that gives most rows the right width. */
record SeparatorSearch(Input input, Head head, int firstLine, int width) {
  /** The best of the candidates, or the first if none fits. */
  CsvDialect among(List<CsvDialect> candidates) {
    CsvDialect best = candidates.get(0);
    // With one field, any separator that is not in the line would fit.
    if (width == 1) {
      return best;
    }
    long mostRows = 0;
    CsvDialect rival = null;
    for (CsvDialect candidate : candidates) {
      long rows = rowsThatFit(candidate);
      if (rows > mostRows) {
        best = candidate;
        mostRows = rows;
        rival = null;
      } else if (rows == mostRows && rows > 0) {
        rival = candidate;
      }
    }
    if (rival != null) {
      throw input.error(
          0,
          "its cells may be separated by %s or by %s; choose with separator(...)"
              .formatted(shown(best), shown(rival)),
          null);
    }
    return best;
  }

  private long rowsThatFit(CsvDialect dialect) {
    return IntStream.rangeClosed(firstLine, head.lines())
        .mapToObj(line -> head.cells(line, dialect))
        .filter(cells -> cells.size() >= width)
        .filter(cells -> cells.stream().skip(width).allMatch(String::isBlank))
        .count();
  }

  private static String shown(CsvDialect dialect) {
    return dialect.separator() == '\t'
        ? "tabs"
        : Quotes.around(String.valueOf(dialect.separator()));
  }
}

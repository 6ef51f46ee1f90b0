package dev.tenon.cli;

import dev.tenon.io.internal.csv.CsvOptions;
import dev.tenon.io.internal.csv.CsvOptions.Flag;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Goes through CSV files again with each option that their faults suggest, and keeps those that
 * help.
 */
final class CsvSurvey {
  /** A few short rows among many are more likely broken than meant. */
  private static final int ROWS_PER_SHORT_ROW = 20;

  private final DataFiles files;
  private final Hints hints;
  private final List<Choice> choices = new ArrayList<>();
  private CsvScan scan;

  /** An option, with its argument as Java source, and why it is there. */
  record Choice(String option, String argument, String note) {}

  private CsvSurvey(DataFiles files, Hints hints) throws IOException {
    this.files = files;
    this.hints = hints;
    CsvOptions options = CsvOptions.DEFAULT.withCharset(hints.charset);
    scan =
        new CsvScan(
            files,
            hints,
            hints.separator == null ? options : options.withSeparator(hints.separator),
            Map.of());
  }

  static Findings run(DataFiles files, Hints hints) throws IOException {
    CsvSurvey survey = new CsvSurvey(files, hints);
    survey.tryComments();
    survey.tryEscapes();
    survey.tryWithoutQuotes();
    if (!survey.scan.brokenQuote.isEmpty()) {
      throw new IOException(survey.scan.brokenQuote);
    }
    survey.tryShortRows();
    Map<String, Spelling> spellings = survey.scan.table.spellingsToTry();
    return (spellings.isEmpty()
            ? survey.scan
            : new CsvScan(files, hints, survey.scan.options, spellings))
        .conclude(survey.choices);
  }

  private CsvScan under(CsvOptions options) throws IOException {
    return new CsvScan(files, hints, options, Map.of());
  }

  private void choose(CsvScan better, String option, String argument, String note) {
    scan = better;
    choices.add(new Choice(option, argument, note));
  }

  private void tryComments() throws IOException {
    FirstRows.Start start = scan.layout().start();
    boolean startsWithOne = start.row().cells().get(0).startsWith("#");
    if ((!scan.hasCommentLine && !(startsWithOne && !scan.isClean()))
        || scan.layout().separator() == '#'
        || scan.layout().first().rows().stream()
            .allMatch(row -> row.cells().get(0).startsWith("#"))) {
      return;
    }
    CsvScan other = under(scan.options.withComment('#'));
    // A header may start with one too, and so may the values of the first column.
    boolean losesHeader = startsWithOne && start.isHeader() && scan.isClean();
    if (!losesHeader && other.wholeRows * 2 >= scan.wholeRows) {
      choose(
          other,
          "comment",
          "'#'",
          "Lines that start with # are taken to be comments, also those that look like rows.");
    }
  }

  private void tryEscapes() throws IOException {
    if ((scan.hasBackslash && !scan.isClean()) || !scan.brokenQuote.isEmpty()) {
      CsvScan other = under(scan.options.withEscape('\\'));
      if (other.isClean() || (other.brokenQuote.isEmpty() && !scan.brokenQuote.isEmpty())) {
        choose(
            other,
            "escape",
            "'\\\\'",
            "A backslash is taken to make the next quote or separator plain text.");
      }
    }
  }

  /** Programs that write tabs seldom quote, so there a cell in quotes proves nothing. */
  private void tryWithoutQuotes() throws IOException {
    boolean hasTabs = scan.layout().separator() == '\t';
    if (!scan.brokenQuote.isEmpty() || (hasTabs && scan.hasRowsInACell)) {
      CsvScan other = under(scan.options.with(Flag.NO_QUOTING));
      if (other.isClean() && (hasTabs || !other.hasQuotedCells)) {
        choose(
            other,
            "noQuoting",
            "",
            "Its quotes do not enclose cells, so they are read as plain text.");
      }
    }
  }

  private void tryShortRows() throws IOException {
    long count = scan.shortRows;
    if (scan.longRows == 0
        && count > 0
        && (scan.wholeRows == 0 || (count > 1 && count * ROWS_PER_SHORT_ROW > scan.wholeRows))) {
      choose(
          under(scan.options.with(Flag.SHORT_ROWS)),
          "allowShortRows",
          "",
          "Rows with fewer cells than the header: "
              + count
              + ". What they lack is taken to be at their end, and empty.");
    }
  }
}

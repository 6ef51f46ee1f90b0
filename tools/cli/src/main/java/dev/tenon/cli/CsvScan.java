package dev.tenon.cli;

import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.csv.CsvCells;
import dev.tenon.io.internal.csv.CsvFormat;
import dev.tenon.io.internal.csv.CsvOptions;
import dev.tenon.io.internal.csv.CsvOptions.Flag;
import dev.tenon.io.internal.csv.MalformedCsv;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.table.Layout;
import dev.tenon.io.internal.table.Margins;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One pass over the rows of some CSV files, under some options. */
final class CsvScan {
  private static final Pattern ALIGNED = Pattern.compile("\\S {2,}\\S.* \\S");

  private final DataFiles files;
  private final Hints hints;
  private final CsvLayout layout;
  private final Findings findings = new Findings();
  final CsvOptions options;
  final Table table;
  private @Nullable Margins margins;
  private int longest;

  // What may call for another option.
  String brokenQuote = "";
  long wholeRows;
  long shortRows;
  long longRows;
  boolean hasQuotedCells;
  boolean hasBackslash;
  boolean hasCommentLine;
  boolean hasRowsInACell;

  CsvScan(DataFiles files, Hints hints, CsvOptions options, Map<String, Spelling> spellings)
      throws IOException {
    this.files = files;
    this.hints = hints;
    this.options = options;
    layout = layoutOf(files.first());
    table =
        new Table(
            layout.separator() == ';' ? ValueStyle.TABLE.wherePointMayGroup() : ValueStyle.TABLE,
            spellings,
            hints,
            hints.missing);
    for (int i = 0; i < files.all().size() && brokenQuote.isEmpty(); i++) {
      read(files.all().get(i), i == 0 ? layout : layoutOf(files.all().get(i)));
    }
  }

  private CsvLayout layoutOf(Input file) throws IOException {
    try (CsvCells cells = new CsvCells(file, options)) {
      return CsvLayout.of(cells, hints);
    }
  }

  CsvLayout layout() {
    return layout;
  }

  boolean isClean() {
    return brokenQuote.isEmpty() && shortRows + longRows == 0;
  }

  private Header headerOf(CsvLayout own) {
    if (!layout.start().isHeader()) {
      return Header.numbered(layout.width());
    } else if (!layout.hasRowNames()) {
      return Header.at(own.start().row(), own.first());
    }
    List<String> names = new ArrayList<>(List.of("row name"));
    names.addAll(own.start().row().cells());
    return Header.named(names, List.of(own.start().row()));
  }

  private void read(Input file, CsvLayout own) throws IOException {
    boolean named = layout.start().isHeader();
    Header header = headerOf(own);
    String where = files.in(file);
    header.noteSkipped(own.first(), "line", where, findings);
    hasCommentLine |=
        named
            && own.first().rows().get(0).line() < own.start().line()
            && isComment(own.first().rows().get(0));
    List<Column> columns = table.columnsUnder(header);
    DataRows rows = new DataRows(header, columns, "line", where, findings);
    long[] lastLine = {0};
    try (CsvCells cells = new CsvCells(file, named ? options : options.with(Flag.NO_HEADER))) {
      // With no header, reading starts at the top, also if that row's quotes are broken.
      int top = named ? own.start().line() : (int) cells.firstRows(own.separator()).get(0).line();
      cells.read(
          own.separator(),
          top,
          row -> {
            lastLine[0] = row.line();
            if (FirstRows.extent(row) > 0 && !(named && row.line() == top)) {
              boolean isRagged =
                  row.cells().size() < header.requiredWidth()
                      || FirstRows.extent(row) > header.width();
              hasCommentLine |= isRagged && isComment(row);
              rows.add(
                  new DataRows.Row(
                      row,
                      Math.max(1, row.filledLines()),
                      isRagged,
                      () -> take(row, header, columns, where)));
            }
          });
    } catch (MalformedCsv e) {
      brokenQuote =
          "after line " + lastLine[0] + where + ", a quote is not closed at the end of its cell";
      return;
    }
    Margins found = rows.finish(true);
    if (margins != null && !margins.equals(found)) {
      findings.flaw(
          "the totals, notes or units"
              + where
              + " differ from the first file's. An option would drop rows of one, so some of them are read as rows; read such files apart.");
    }
    margins = margins == null ? found : DataRows.least(margins, found);
  }

  private static boolean isComment(CsvCells.Row row) {
    return row.cells().get(0).startsWith("#");
  }

  private void take(CsvCells.Row row, Header header, List<Column> columns, String where) {
    List<String> cells = row.cells();
    boolean isShort =
        cells.size() < header.requiredWidth() && !options.flags().contains(Flag.SHORT_ROWS);
    hasBackslash =
        hasBackslash
            || cells.stream().anyMatch(cell -> cell.endsWith("\\") || cell.contains("\\\""));
    if (isShort || FirstRows.extent(row) > header.width()) {
      shortRows += isShort ? 1 : 0;
      longRows += isShort ? 0 : 1;
      findings.badRow(
          "line %d%s does not have the table's %d cells, but %d"
              .formatted(row.line(), where, header.requiredWidth(), cells.size()));
      return;
    }
    wholeRows++;
    for (int column = 0; column < header.width(); column++) {
      String cell = column < cells.size() ? cells.get(column) : "";
      longest = Math.max(longest, cell.length());
      hasQuotedCells |= cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"");
      hasRowsInACell |= cell.indexOf('\n') >= 0 && cell.indexOf('\t') >= 0;
      table.add(columns.get(column), cell, false);
    }
    table.endRow();
  }

  /** Takes the options that were chosen between passes, as Java source, each with its note. */
  Findings conclude(List<CsvSurvey.Choice> choices) throws IOException {
    findings.readBy("Csv.of");
    CsvOptions all = options.withMaxFieldSize(Math.max(longest, Input.DEFAULT_MAX_FIELD_SIZE));
    if (!layout.implied()) {
      findings.option("separator", JavaText.literal(layout.separator()));
      all = all.withSeparator(layout.separator());
    }
    findings.charset(hints.charset);
    findings.longestValue(longest);
    for (CsvSurvey.Choice choice : choices) {
      findings.option(choice.option(), choice.argument());
      findings.note(choice.note());
    }
    all = describeHeader(all);
    Margins skipped = margins == null ? Margins.NONE : margins;
    findings.margins(skipped);
    boolean byPosition = !layout.start().isHeader();
    Table.Conclusion found = table.conclude(byPosition, findings);
    Shape.Struct row =
        Shape.Struct.fitting(FolderFields.after(found.members(), files), found.leftOut(), findings);
    if (byPosition && row.members().size() < found.members().size()) {
      throw new IOException("it has more columns than a record can hold, and no names to pick by");
    }
    CsvOptions reading = all.withMargins(skipped).withCells(found.cells());
    return findings.conclude(
        row,
        (schema, inputs) -> inputs.rowsIn(new CsvFormat<>(schema, new Layout(schema), reading)));
  }

  private CsvOptions describeHeader(CsvOptions given) {
    if (layout.width() == 1
        && hints.separator == null
        && layout.first().rows().stream()
                    .filter(row -> ALIGNED.matcher(row.cells().get(0)).find())
                    .count()
                * 2
            > layout.first().rows().size()) {
      findings.flaw(
          "its columns seem to stand at fixed places, and the printed line reads each line as one cell. See FixedWidth, or name a separator with --separator.");
    } else if (layout.width() == 1 && hints.separator == null) {
      findings.note(
          "No separator cuts its lines alike, so each is one cell. --separator names one; for columns at fixed places, see FixedWidth.");
    }
    String rivals = layout.rivals();
    if (hints.separator == null && !rivals.isEmpty()) {
      findings.note(
          "It is cut at "
              + JavaText.literal(layout.separator())
              + ", though every line also has "
              + rivals
              + ". --separator chooses another.");
    }
    if (layout.hasRowNames()) {
      findings.option("rowNames");
      findings.note(
          "Each row has a cell more than the header, which is taken to be its first: a name, as R writes them.");
      return given.with(Flag.ROW_NAMES);
    } else if (layout.start().isHeader()) {
      if (hints.header == null
          && layout.first().rows().size() > 1
          && layout.first().rows().stream().allMatch(FirstRows::isAllText)) {
        findings.note(
            "It has only text, so line "
                + layout.start().line()
                + " is taken to be its header. If there is none, say --header 0.");
      }
      return given;
    }
    findings.option("noHeader");
    if (hints.header == null) {
      findings.note(
          "Its first row looks like data. If it is a header, say --header "
              + layout.start().line()
              + ".");
    }
    return given.with(Flag.NO_HEADER);
  }
}

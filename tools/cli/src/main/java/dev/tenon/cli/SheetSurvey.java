package dev.tenon.cli;

import dev.tenon.excel.internal.Area;
import dev.tenon.excel.internal.ExcelOptions;
import dev.tenon.excel.internal.SheetCells;
import dev.tenon.excel.internal.SheetSplit;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.table.Layout;
import dev.tenon.io.internal.table.Margins;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the table in some workbooks, and goes through its rows again while that shows more options
 * to be needed.
 */
final class SheetSurvey {
  private final DataFiles files;
  private final Hints hints;
  private final SheetScan model;
  private SheetChoice choice;

  // Of the last pass.
  private final Set<Margins> margins = new LinkedHashSet<>();
  private final Map<String, Long> lastRows = new HashMap<>();
  private boolean hasTallBlocks;

  private SheetSurvey(DataFiles files, Hints hints) throws IOException {
    this.files = files;
    this.hints = hints;
    try (SheetCells workbook = new SheetCells(files.first())) {
      choice = SheetChoice.in(workbook, hints);
      model = new SheetScan(workbook, choice.sheet(), "", hints);
    }
  }

  static Findings run(DataFiles files, Hints hints) throws IOException {
    return new SheetSurvey(files, hints).run();
  }

  private Findings run() throws IOException {
    SheetScan.Pass pass = pass(Map.of(), Map.of(), false);
    if (margins.size() > 1 && choice.glob() != null) {
      // The options hold for all sheets.
      choice = choice.alone();
      pass = pass(Map.of(), Map.of(), false);
    }
    boolean fills = hasTallBlocks;
    Map<String, Spelling> spellings = pass.table().spellingsToTry();
    if (fills || !spellings.isEmpty() || !pass.unreadable().isEmpty()) {
      pass = pass(pass.unreadable(), spellings, fills);
    }
    return conclude(pass, fills);
  }

  private SheetScan.Pass pass(
      Map<String, String> known, Map<String, Spelling> spellings, boolean fills)
      throws IOException {
    List<String> missing = new ArrayList<>(hints.missing);
    missing.addAll(known.keySet());
    SheetScan.Pass pass =
        new SheetScan.Pass(
            new Table(ValueStyle.TABLE, spellings, hints, missing),
            hints,
            known,
            new LinkedHashMap<>(),
            new Findings());
    margins.clear();
    hasTallBlocks = false;
    for (Input file : files.all()) {
      try (SheetCells workbook = new SheetCells(file)) {
        for (String sheet : choice.sheetsOf(workbook, model.header)) {
          String where =
              (choice.glob() == null ? "" : " of sheet " + JavaText.literal(sheet))
                  + files.in(file);
          read(new SheetScan(workbook, sheet, where, hints), where, pass, fills);
        }
        if (!workbook.firstUncalculated().isEmpty()) {
          pass.findings()
              .note(
                  "The formula in cell "
                      + workbook.firstUncalculated()
                      + files.in(file)
                      + " has no stored result, and reads as empty. Open the workbook in a spreadsheet, and save it.");
        }
      }
    }
    return pass;
  }

  private void read(SheetScan scan, String where, SheetScan.Pass pass, boolean fills)
      throws IOException {
    SheetScan.Outcome outcome = scan.read(pass, fills ? lastRows.getOrDefault(where, 0L) : 0);
    margins.add(outcome.margins());
    lastRows.put(where, outcome.lastRow());
    List<Area> merged = scan.mergedUpTo(outcome.lastRow());
    hasTallBlocks |= merged.stream().anyMatch(block -> block.lastRow() > block.firstRow());
    if (!merged.isEmpty()) {
      pass.findings()
          .note(
              "Cells such as "
                  + merged.get(0)
                  + where
                  + " are merged. "
                  + (fills
                      ? "Each gets the value of the first."
                      : "All but the first read as empty, unless you add fillMerged()."));
    }
  }

  private Findings conclude(SheetScan.Pass pass, boolean fills) throws IOException {
    Findings findings = pass.findings();
    findings.readBy("Excel.of");
    ExcelOptions options = describeRange(choice.describe(findings), findings);
    if (fills) {
      findings.option("fillMerged");
      options = options.fillingMerged();
    }
    Margins skipped = margins.stream().reduce(DataRows::least).orElse(Margins.NONE);
    findings.margins(skipped);
    if (margins.size() > 1) {
      findings.flaw(
          "the totals, notes or units differ from one workbook to another. An option would drop rows of one, so some of them are read as rows; read such workbooks apart.");
    }
    pass.known()
        .values()
        .forEach(why -> findings.note(why + ", so every cell with that text is read as absent."));
    Table.Conclusion found = pass.table().conclude(model.byPosition, findings);
    Shape.Struct row = Shape.Struct.fitting(found.members(), found.leftOut(), findings);
    if (model.byPosition && row.members().size() < found.members().size()) {
      throw new IOException("it has more columns than a record can hold, and no names to pick by");
    }
    ExcelOptions reading = options.withMargins(skipped).withCells(found.cells());
    return findings.conclude(
        row,
        (schema, inputs) ->
            inputs.rowsOfParts(
                schema, file -> SheetSplit.of(file, schema, new Layout(schema), reading)));
  }

  /** It has a last row only if the user gave one, as next month's table may be longer. */
  private ExcelOptions describeRange(ExcelOptions options, Findings findings) {
    FirstRows.Start start = model.start;
    String range = hints.range;
    if (model.byPosition || (range == null && start.line() > 1 && hints.header != null)) {
      int top =
          !model.byPosition
              ? (int) model.header.rows().get(0).line()
              : start.isHeader() ? start.line() + 1 : start.line();
      String lastRow =
          range == null || !range.matches(".*:[A-Za-z$]*[0-9]+")
              ? ""
              : String.valueOf(Area.parse(range).lastRow());
      range =
          SheetCells.cellName(model.left, top)
              + ":"
              + SheetCells.cellName(model.left + model.header.width() - 1, 1)
                  .replaceAll("[0-9]", "")
              + lastRow;
    }
    if (range != null) {
      findings.option("range", JavaText.literal(range));
    }
    ExcelOptions within = range == null ? options : options.withArea(Area.parse(range));
    if (!model.byPosition) {
      return within;
    }
    findings.option("noHeader");
    if (start.isHeader()) {
      findings.note(
          "A name stands twice in the header, so the columns are read by position, from below row "
              + start.line()
              + ".");
    } else if (hints.header == null) {
      findings.note(
          "Row "
              + start.line()
              + " looks like data, and nothing above it is read. If it is a header, say --header "
              + start.line()
              + ".");
    }
    return within.withoutHeader();
  }
}

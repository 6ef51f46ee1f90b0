package dev.tenon.cli;

import dev.tenon.excel.internal.Area;
import dev.tenon.excel.internal.SheetCells;
import dev.tenon.io.internal.csv.CsvCells;
import dev.tenon.io.internal.files.Input;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the table in a workbook, and reads all its rows. */
record SheetSurvey(Input input, Hints hints) {
  Shape.Struct run(Findings findings) throws IOException {
    try (SheetCells workbook = new SheetCells(input)) {
      Area range = hints.range == null ? null : Area.parse(hints.range);
      List<String> sheets = workbook.visibleSheets();
      String sheet = hints.sheet != null ? hints.sheet : firstWithTable(workbook, range);
      findings.readBy("Excel.of");
      if (hints.sheet != null || sheets.size() > 1) {
        findings.option("sheet", JavaText.literal(sheet));
        findings.tableName(sheet);
      }
      if (hints.sheet == null && sheets.size() > 1) {
        findings.note("--sheet chooses among " + JavaText.literals(sheets) + ".");
      }
      FirstRows first = firstRows(workbook, sheet, range);
      SheetScan scan = new SheetScan(first, range, hints, Map.of());
      workbook.read(sheet, range, scan);
      if (!scan.unreadable().isEmpty()) {
        // They become missing words, and so may change columns that have been read.
        scan = new SheetScan(first, range, hints, scan.unreadable());
        workbook.read(sheet, range, scan);
      }
      return scan.conclude(findings);
    }
  }

  /** Passes over empty sheets, and over a cover whose rows have one cell each. */
  private static String firstWithTable(SheetCells workbook, @Nullable Area range)
      throws IOException {
    String fallback = null;
    for (String sheet : workbook.visibleSheets()) {
      FirstRows first = firstRows(workbook, sheet, range);
      if (first.commonest(FirstRows::extent) > 1 || first.rows().size() >= FirstRows.SEARCHED) {
        return sheet;
      }
      if (fallback == null && !first.rows().isEmpty()) {
        fallback = sheet;
      }
    }
    if (fallback == null) {
      throw new IOException("it holds no table");
    }
    return fallback;
  }

  private static FirstRows firstRows(SheetCells workbook, String sheet, @Nullable Area range)
      throws IOException {
    List<CsvCells.Row> rows = new ArrayList<>();
    workbook.read(
        sheet,
        range,
        (row, cells) -> {
          List<String> texts = new ArrayList<>();
          for (SheetCells.Filled cell : cells) {
            texts.addAll(Collections.nCopies(cell.column() - texts.size(), ""));
            texts.add(cell.text());
          }
          rows.add(new CsvCells.Row(row, texts));
          return rows.size() < 2 * FirstRows.SEARCHED;
        });
    return new FirstRows(rows);
  }
}

package dev.tenon.cli;

import dev.tenon.excel.internal.Area;
import dev.tenon.excel.internal.ExcelOptions;
import dev.tenon.excel.internal.SheetCells;
import dev.tenon.internal.text.Names;
import dev.tenon.io.internal.files.Glob;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Which sheets are read.
 *
 * @param glob null for just the one
 * @param visible those of the first workbook
 */
record SheetChoice(String sheet, @Nullable String glob, boolean isNamed, List<String> visible) {
  /** The first with a table, together with any others that have the same header. */
  static SheetChoice in(SheetCells workbook, Hints hints) throws IOException {
    List<String> visible = workbook.visibleSheets();
    if (hints.sheet != null) {
      return new SheetChoice(hints.sheet, null, true, List.of());
    }
    Area range = hints.range == null ? null : Area.parse(hints.range);
    String sheet = firstWithTable(workbook, range);
    SheetScan own = new SheetScan(workbook, sheet, "", hints);
    List<String> alike = new ArrayList<>();
    boolean areOthersApart = true;
    for (String other : own.byPosition || hints.header != null ? List.<String>of() : visible) {
      FirstRows rows = SheetScan.firstRows(workbook, other, range);
      if (!rows.rows().isEmpty()
          && namesOf(new SheetScan(workbook, other, "", hints).header.names())
              .equals(namesOf(own.header.names()))) {
        alike.add(other);
      } else {
        areOthersApart &=
            rows.rows().stream()
                .allMatch(
                    row -> Collections.disjoint(namesOf(row.cells()), namesOf(own.header.names())));
      }
    }
    String listed =
        alike.stream()
            .map(name -> name.replaceAll("[,{}]", "\\\\$0"))
            .collect(Collectors.joining(",", "{", "}"));
    return new SheetChoice(
        sheet,
        alike.size() < 2 ? null : areOthersApart ? "*" : listed,
        visible.size() > 1,
        visible);
  }

  private static Set<String> namesOf(List<String> cells) {
    return cells.stream()
        .map(Names::loose)
        .filter(name -> !name.isEmpty())
        .collect(Collectors.toSet());
  }

  /** Passes over empty sheets, and over a cover whose rows have one cell each. */
  private static String firstWithTable(SheetCells workbook, @Nullable Area range)
      throws IOException {
    String fallback = null;
    for (String sheet : workbook.visibleSheets()) {
      FirstRows first = SheetScan.firstRows(workbook, sheet, range);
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

  SheetChoice alone() {
    return new SheetChoice(sheet, null, isNamed, visible);
  }

  /** Those of any workbook, given the columns of the first one's table. */
  List<String> sheetsOf(SheetCells workbook, Header header) throws IOException {
    if (glob == null) {
      return List.of(isNamed ? sheet : firstWithTable(workbook, null));
    }
    Glob pattern = Glob.ofNames(glob);
    List<String> sheets = new ArrayList<>();
    for (String each : workbook.visibleSheets()) {
      if (pattern.matches(each)
          && SheetScan.firstRows(workbook, each, null).rows().stream()
              .anyMatch(
                  row -> !Collections.disjoint(namesOf(row.cells()), namesOf(header.names())))) {
        sheets.add(each);
      }
    }
    return sheets;
  }

  ExcelOptions describe(Findings findings) {
    if (visible.size() > 1) {
      findings.note(
          (glob == null
                  ? "Only one sheet is read."
                  : "Several sheets have the same header, and are all read.")
              + " --sheet chooses among "
              + JavaText.literals(visible)
              + ".");
    }
    if (glob != null) {
      findings.option("sheets", JavaText.literal(glob));
      return ExcelOptions.DEFAULT.withSheets(Glob.ofNames(glob));
    } else if (!isNamed) {
      return ExcelOptions.DEFAULT;
    }
    findings.option("sheet", JavaText.literal(sheet));
    findings.tableName(sheet);
    return ExcelOptions.DEFAULT.withSheet(sheet);
  }
}

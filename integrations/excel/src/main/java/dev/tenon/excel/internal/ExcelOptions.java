package dev.tenon.excel.internal;

import dev.tenon.io.internal.files.Glob;
import dev.tenon.io.internal.table.CellStyle;
import dev.tenon.io.internal.table.Margins;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about a workbook.
 *
 * @param sheet null for the first that is visible
 * @param sheets null unless several are to be read
 * @param range null if the table is to be found
 */
public record ExcelOptions(
    @Nullable String sheet,
    @Nullable Glob sheets,
    @Nullable Area range,
    CellStyle cells,
    boolean header,
    Margins margins,
    boolean fillsMerged,
    long maxUnpackedSize) {
  public static final ExcelOptions DEFAULT =
      new ExcelOptions(null, null, null, CellStyle.DEFAULT, true, Margins.NONE, false, 1L << 30);

  public ExcelOptions withSheets(Glob sheets) {
    return new ExcelOptions(
        null, sheets, range, cells, header, margins, fillsMerged, maxUnpackedSize);
  }

  public ExcelOptions withSheet(String sheet) {
    return new ExcelOptions(
        sheet, null, range, cells, header, margins, fillsMerged, maxUnpackedSize);
  }

  public ExcelOptions withArea(Area range) {
    return new ExcelOptions(
        sheet, sheets, range, cells, header, margins, fillsMerged, maxUnpackedSize);
  }

  public ExcelOptions withCells(CellStyle cells) {
    return new ExcelOptions(
        sheet, sheets, range, cells, header, margins, fillsMerged, maxUnpackedSize);
  }

  public ExcelOptions withoutHeader() {
    return new ExcelOptions(
        sheet, sheets, range, cells, false, margins, fillsMerged, maxUnpackedSize);
  }

  public ExcelOptions withMaxUnpackedSize(long maxUnpackedSize) {
    return new ExcelOptions(
        sheet, sheets, range, cells, header, margins, fillsMerged, maxUnpackedSize);
  }

  public ExcelOptions withMargins(Margins margins) {
    return new ExcelOptions(
        sheet, sheets, range, cells, header, margins, fillsMerged, maxUnpackedSize);
  }

  public ExcelOptions fillingMerged() {
    return new ExcelOptions(sheet, sheets, range, cells, header, margins, true, maxUnpackedSize);
  }

  Area area() {
    return range == null ? Area.SHEET : range;
  }
}

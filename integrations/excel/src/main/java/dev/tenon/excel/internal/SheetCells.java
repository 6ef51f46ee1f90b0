package dev.tenon.excel.internal;

import dev.tenon.FieldType.Scalar;
import dev.tenon.internal.text.Refusal;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.values.ValueParser;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A workbook's cells, read as {@code Excel} reads them, for a tool that has no record yet. */
public final class SheetCells implements Closeable {
  private final Workbook workbook;
  private final CellReading asText;
  private final CellReading asDecimal;
  private String firstUncalculated = "";

  /**
   * A cell that is not blank.
   *
   * @param text what a {@code String} field gets, and what {@code missing} words are compared with
   * @param stored whether it is a number or a date, to which options for text do not apply
   * @param refusal why not even a {@code String} can take it
   * @param decimal whether a {@code BigDecimal} can take it in spite of that
   */
  public record Filled(
      int column, String text, boolean stored, @Nullable String refusal, boolean decimal) {}

  /** Takes rows, numbered as Excel shows them, until it answers false. */
  public interface RowVisitor {
    boolean visit(int row, List<Filled> cells);
  }

  public SheetCells(Input input) throws IOException {
    workbook = Workbook.open(input, ExcelOptions.DEFAULT.maxUnpackedSize());
    asText = new CellReading(Scalar.STRING, workbook.countsFrom1904());
    asDecimal = new CellReading(Scalar.DECIMAL, workbook.countsFrom1904());
  }

  /** A cell's name, such as {@code B3}. */
  public static String cellName(int column, int row) {
    return Area.cellName(column, row);
  }

  public List<String> visibleSheets() {
    return workbook.visibleSheets().stream().map(Workbook.Sheet::name).toList();
  }

  /** The merged blocks of a sheet. */
  public List<Area> merged(String sheet) throws IOException {
    List<Area> blocks = new ArrayList<>();
    MergedCells.find(workbook, workbook.sheet(sheet), blocks::add);
    return blocks;
  }

  /** The rows of totals that a sheet declares, which are never read. */
  public List<Area> totals(String sheet) throws IOException {
    return workbook.totalsIn(workbook.sheet(sheet));
  }

  /** The first cell met that has a formula with no result, or the empty string. */
  public String firstUncalculated() {
    return firstUncalculated;
  }

  /** Visits the rows of a sheet that show something, within a range if there is one. */
  public void read(String sheet, @Nullable Area range, RowVisitor rows) throws IOException {
    read(sheet, range, null, rows);
  }

  /** The same, with the merged blocks within some rows filled. */
  public void read(String sheet, @Nullable Area range, @Nullable Area filled, RowVisitor rows)
      throws IOException {
    MergedCells merged =
        filled == null ? null : new MergedCells(workbook, workbook.sheet(sheet), filled);
    try (RowCursor cursor =
        workbook.rows(workbook.sheet(sheet), range == null ? Area.SHEET : range)) {
      boolean wanted = true;
      while (wanted && cursor.next()) {
        List<Filled> cells = new ArrayList<>();
        for (Cell cell :
            merged == null ? cursor.cells() : merged.fill(cursor.row(), cursor.cells())) {
          if (!cell.isBlank()) {
            cells.add(filled(cell));
          } else if (cell.kind() == Cell.Kind.UNCALCULATED && firstUncalculated.isEmpty()) {
            firstUncalculated = cellName(cell.column(), cursor.row());
          }
        }
        wanted = cells.isEmpty() || rows.visit(cursor.row(), cells);
      }
    }
  }

  private Filled filled(Cell cell) {
    Reading reading = asText.of(cell);
    String refusal = refusal(reading);
    return new Filled(
        cell.column(),
        reading.text(),
        cell.kind() != Cell.Kind.TEXT,
        refusal,
        refusal != null && refusal(asDecimal.of(cell)) == null);
  }

  private static @Nullable String refusal(Reading reading) {
    ValueParser parser = reading.parser();
    try {
      if (parser != null) {
        parser.parse(reading.text());
      }
      return null;
    } catch (Refusal refusal) {
      return refusal.getMessage();
    }
  }

  @Override
  public void close() throws IOException {
    workbook.close();
  }
}

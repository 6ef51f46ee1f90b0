package dev.tenon.excel.internal;

import dev.tenon.TenonException;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.OldFileFormatException;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.crypt.Decryptor;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.SheetVisibility;

/**
 * A workbook in the format of Excel 97 to 2003, which POI reads whole. Its sheets end at 65,536
 * rows.
 */
final class XlsWorkbook extends Workbook {
  /** A workbook takes about ten times its size in the heap. */
  private static final int HEAP_PER_BYTE = 16;

  private final HSSFWorkbook book;
  private final List<Sheet> sheets = new ArrayList<>();
  private final Map<Short, Styles.Style> styles = new HashMap<>();

  private XlsWorkbook(HSSFWorkbook book) throws Unreadable {
    this.book = book;
    for (int i = 0; i < book.getNumberOfSheets(); i++) {
      sheets.add(
          new Sheet(
              book.getSheetName(i),
              String.valueOf(i),
              book.getSheetVisibility(i) == SheetVisibility.VISIBLE));
    }
    if (sheets.isEmpty()) {
      throw Unreadable.damaged("it has no sheet");
    }
  }

  static Workbook read(SeekableByteChannel bytes, long maxUnpackedSize) throws IOException {
    long room = Runtime.getRuntime().maxMemory() / HEAP_PER_BYTE;
    if (bytes.size() > maxUnpackedSize) {
      throw Unreadable.tooLarge(maxUnpackedSize);
    } else if (bytes.size() > room) {
      throw new Unreadable(
          "an xls workbook is read whole, and this heap has room for one of "
              + room
              + " bytes; save it as xlsx, or raise -Xmx");
    }
    try (bytes;
        POIFSFileSystem parts = new POIFSFileSystem(Channels.newInputStream(bytes.position(0)))) {
      if (parts.getRoot().hasEntry(Decryptor.DEFAULT_POIFS_ENTRY)) {
        throw new EncryptedDocumentException("an xlsx workbook within");
      }
      return new XlsWorkbook(new HSSFWorkbook(parts, /* preserveNodes= */ false));
    } catch (EncryptedDocumentException e) {
      throw new Unreadable("it has a password; save it without one", e);
    } catch (OldFileFormatException e) {
      throw tooOld();
    } catch (TenonException ofTheFile) {
      throw ofTheFile;
    } catch (IOException | RuntimeException e) {
      throw new Unreadable(
          "it is not an xls workbook, or it is damaged: "
              + String.valueOf(e.getMessage()).replace('\n', ' '),
          e);
    }
  }

  static Unreadable tooOld() {
    return new Unreadable(
        "it is a workbook of Excel 95 or older; open it in a spreadsheet, and save it as xlsx");
  }

  @Override
  List<Sheet> sheets() {
    return sheets;
  }

  @Override
  boolean countsFrom1904() {
    return book.getInternalWorkbook().isUsing1904DateWindowing();
  }

  @Override
  List<Area> totalsIn(Sheet sheet) {
    return List.of();
  }

  @Override
  RowCursor rows(Sheet sheet, Area area) {
    return new Rows(book.getSheetAt(Integer.parseInt(sheet.id())), area);
  }

  private final class Rows implements RowCursor {
    private final HSSFSheet sheet;
    private final Area area;
    private final Iterator<Row> rows;
    private final List<Cell> cells = new ArrayList<>();
    private final List<Consumer<Area>> untold = new ArrayList<>();
    private int row;

    Rows(HSSFSheet sheet, Area area) {
      this.sheet = sheet;
      this.area = area;
      rows = sheet.iterator();
    }

    @Override
    public boolean next() throws Unreadable {
      try {
        while (rows.hasNext()) {
          Row next = rows.next();
          row = next.getRowNum() + 1;
          if (row >= area.firstRow() && row <= area.lastRow()) {
            cells.clear();
            next.forEach(this::add);
            return true;
          }
        }
        for (Consumer<Area> blocks : untold) {
          sheet.getMergedRegions().stream()
              .map(block -> Area.ofReference(block.formatAsString()))
              .filter(Objects::nonNull)
              .forEach(blocks);
        }
        untold.clear();
        return false;
      } catch (RuntimeException e) {
        throw Unreadable.damaged("row " + row + " cannot be read: " + e.getMessage());
      }
    }

    private void add(org.apache.poi.ss.usermodel.Cell cell) {
      int column = cell.getColumnIndex();
      if (column < area.firstColumn() || column > area.lastColumn()) {
        return;
      }
      CellStyle own = cell.getCellStyle();
      Styles.Style style =
          styles.computeIfAbsent(
              own.getIndex(),
              unused ->
                  Styles.of(
                      own.getDataFormat(), own.getDataFormatString(), own.getQuotePrefixed()));
      switch (cell.getCellType() == CellType.FORMULA
          ? cell.getCachedFormulaResultType()
          : cell.getCellType()) {
        case STRING ->
            cells.add(new Cell(column, Cell.Kind.TEXT, cell.getStringCellValue(), style));
        case BOOLEAN ->
            cells.add(
                new Cell(
                    column, Cell.Kind.TEXT, cell.getBooleanCellValue() ? "TRUE" : "FALSE", style));
        case ERROR ->
            cells.add(
                new Cell(
                    column,
                    Cell.Kind.ERROR,
                    FormulaError.forInt(cell.getErrorCellValue()).getString(),
                    style));
        case NUMERIC -> cells.add(number(column, cell.getNumericCellValue(), style));
        default -> {}
      }
    }

    private Cell number(int column, double value, Styles.Style style) {
      return Double.isFinite(value)
          ? new Cell(
              column,
              Cell.Kind.NUMBER,
              BigDecimal.valueOf(value).stripTrailingZeros().toPlainString(),
              style)
          : new Cell(column, Cell.Kind.ERROR, FormulaError.NUM.getString(), style);
    }

    @Override
    public void onMerged(Consumer<Area> blocks) {
      untold.add(blocks);
    }

    @Override
    public int row() {
      return row;
    }

    @Override
    public List<Cell> cells() {
      return cells;
    }

    @Override
    public void close() {}
  }

  @Override
  public void close() throws IOException {
    book.close();
  }
}

package dev.tenon.excel.internal;

import dev.tenon.internal.text.Names;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.Map;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Font;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;

/** Puts values in cells: as a number or a date where Excel would keep all of it, else as text. */
final class CellWriter {
  static final int MAX_TEXT_LENGTH = 32_767;

  private static final int MAX_DIGITS = 15;
  private static final int MAX_DECIMALS = 30;
  private static final String FORMULA_STARTS = "=+-@'";

  private final SXSSFWorkbook workbook;
  private final Map<String, CellStyle> formats = new HashMap<>();
  private final CellStyle heading;
  private final CellStyle quoted;

  CellWriter(SXSSFWorkbook workbook) {
    this.workbook = workbook;
    Font bold = workbook.createFont();
    bold.setBold(true);
    heading = workbook.createCellStyle();
    heading.setFont(bold);
    quoted = workbook.createCellStyle();
    quoted.setQuotePrefixed(true);
  }

  /** Writes the value in a type of Excel's own; false if none holds it exactly. */
  boolean putTyped(Cell cell, Object value) {
    if (value instanceof Boolean flag) {
      cell.setCellValue(flag);
      return true;
    }
    if (value instanceof Double || value instanceof Float) {
      // A float by its digits, so that 0.1 does not become 0.10000000149.
      double number = value instanceof Double exact ? exact : Double.parseDouble(value.toString());
      boolean held =
          Double.isFinite(number) && (number == 0 || Math.abs(number) >= Double.MIN_NORMAL);
      return held && put(cell, number, "General");
    }
    if (value instanceof Number) {
      BigDecimal number =
          value instanceof BigDecimal exact ? exact : new BigDecimal(value.toString());
      int decimals = Math.max(0, number.scale());
      boolean held =
          decimals <= MAX_DECIMALS
              && number.precision() - number.scale() <= MAX_DIGITS
              && number.stripTrailingZeros().precision() <= MAX_DIGITS;
      return held
          && put(cell, number.doubleValue(), decimals == 0 ? "0" : "0." + "0".repeat(decimals));
    }
    double serial = Serials.of(value);
    return !Double.isNaN(serial) && put(cell, serial, timeFormat(value));
  }

  private static String timeFormat(Object value) {
    if (value instanceof LocalDate) {
      return "yyyy-mm-dd";
    }
    if (value instanceof LocalDateTime) {
      return "yyyy-mm-dd hh:mm:ss";
    }
    return value instanceof LocalTime ? "hh:mm:ss" : "[h]:mm:ss";
  }

  private boolean put(Cell cell, double number, String format) {
    cell.setCellValue(number);
    cell.setCellStyle(formats.computeIfAbsent(format, this::styleOf));
    return true;
  }

  private CellStyle styleOf(String format) {
    CellStyle style = workbook.createCellStyle();
    style.setDataFormat(workbook.createDataFormat().getFormat(format));
    return style;
  }

  /** Writes text, which stays text even when the cell is edited; false if it is too long. */
  boolean putText(Cell cell, String text) {
    String stored = CellText.escape(text);
    if (stored.length() > MAX_TEXT_LENGTH) {
      return false;
    }
    cell.setCellValue(stored);
    if (Names.trim(text).isEmpty() || FORMULA_STARTS.indexOf(text.charAt(0)) >= 0) {
      cell.setCellStyle(quoted);
    }
    return true;
  }

  void putHeading(Cell cell, String name) {
    cell.setCellValue(CellText.escape(name));
    cell.setCellStyle(heading);
  }
}

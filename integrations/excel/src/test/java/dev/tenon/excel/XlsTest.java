package dev.tenon.excel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.annotations.Schema;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;

class XlsTest {
  @Schema
  record Sale(String area, String zip, LocalDate day, BigDecimal sum, boolean paid) {}

  private static final Excel<Sale> SALES = Excel.of(XlsTest_SaleSchema.INSTANCE);

  private static ByteArrayInputStream filled(Workbook book) throws IOException {
    try (book) {
      Sheet sheet = book.createSheet("Data");
      Row header = sheet.createRow(1);
      for (String name : new String[] {"Area", "Zip", "Day", "Sum", "Paid"}) {
        header.createCell(header.getPhysicalNumberOfCells()).setCellValue(name);
      }
      for (int i = 2; i < 5; i++) {
        Row row = sheet.createRow(i);
        row.createCell(1).setCellValue(501);
        row.getCell(1).setCellStyle(style(book, "00000"));
        row.createCell(2).setCellValue(LocalDate.of(2024, 3, i));
        row.getCell(2).setCellStyle(style(book, "d-mmm-yy"));
        row.createCell(3).setCellFormula(i == 4 ? "1/0" : "0.1+0.2");
        row.createCell(4).setCellValue(i == 2);
      }
      sheet.getRow(2).createCell(0).setCellValue("Köln");
      sheet.addMergedRegion(new CellRangeAddress(2, 3, 0, 0));
      book.getCreationHelper().createFormulaEvaluator().evaluateAll();
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      book.write(bytes);
      return new ByteArrayInputStream(bytes.toByteArray());
    }
  }

  private static CellStyle style(Workbook book, String format) {
    CellStyle style = book.createCellStyle();
    style.setDataFormat(book.createDataFormat().getFormat(format));
    return style;
  }

  @Test
  void itIsReadAsTheSameSheetInXlsxIs() throws IOException {
    assertThat(Read.of(SALES.read(filled(new HSSFWorkbook()))))
        .isEqualTo(Read.of(SALES.read(filled(new XSSFWorkbook()))));
    Read<Sale> read = Read.of(SALES.fillMerged().read(filled(new HSSFWorkbook())));
    assertThat(read.rows())
        .hasSize(2)
        .last()
        .isEqualTo(
            new Sale("Köln", "00501", LocalDate.of(2024, 3, 3), new BigDecimal("0.3"), false));
    assertThat(read.problems()).singleElement().asString().contains("#DIV/0!", "Data!D5");
  }
}

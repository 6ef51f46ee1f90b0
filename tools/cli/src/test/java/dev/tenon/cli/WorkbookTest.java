package dev.tenon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkbookTest {
  @TempDir Path folder;

  /** A workbook with a cover, and these rows from cell B2 on. */
  private Path workbook(List<?>... rows) throws IOException {
    Path file = folder.resolve("book.xlsx");
    try (XSSFWorkbook book = new XSSFWorkbook();
        OutputStream out = Files.newOutputStream(file)) {
      book.createSheet("Cover").createRow(0).createCell(0).setCellValue("Annual report");
      CellStyle date = book.createCellStyle();
      date.setDataFormat((short) 14);
      Sheet sheet = book.createSheet("Sales");
      for (int index = 0; index < rows.length; index++) {
        Row row = sheet.createRow(index + 1);
        int column = 1;
        for (Object value : rows[index]) {
          Cell cell = row.createCell(column++);
          if (value instanceof Number number) {
            cell.setCellValue(number.doubleValue());
          } else if (value instanceof LocalDate day) {
            cell.setCellValue(day);
            cell.setCellStyle(date);
          } else if (value instanceof FormulaError error) {
            cell.setCellErrorValue(error.getCode());
          } else {
            cell.setCellValue((String) value);
          }
        }
      }
      book.write(out);
    }
    return file;
  }

  @Test
  void findsTheSheetAndLeavesOutTitlesAndTotals() throws Exception {
    LocalDate day = LocalDate.of(2021, 3, 4);
    Run run =
        Run.of(
            workbook(
                List.of("Sales in March"),
                List.of("Item", "Day", "Price"),
                List.of("Tea", day, 1.234),
                List.of("Jam", day, FormulaError.DIV0),
                List.of("Oil", day, "2,5"),
                List.of("Total", "", 3.734)));

    assertThat(run.out()).contains(".sheet(\"Sales\").skipLast(1).missing(\"#DIV/0!\")");
    assertThat(run.read(folder))
        .containsExactly(
            "Sale[item=Tea, day=2021-03-04, price=Optional[1.234]]",
            "Sale[item=Jam, day=2021-03-04, price=Optional.empty]",
            "Sale[item=Oil, day=2021-03-04, price=Optional[2.5]]");
  }

  @Test
  void aSparseLastRowIsData() throws Exception {
    assertThat(
            Run.of(workbook(List.of("item", "n"), List.of("Tea", 1), List.of("Jam"))).read(folder))
        .hasSize(2);
  }

  @Test
  void repeatedNamesAreReadByPosition() throws Exception {
    assertThat(Run.of(workbook(List.of("n", "n"), List.of(1, 1e17))).read(folder))
        .containsExactly("Sale[n=1, nColumn2=100000000000000000]");
  }

  @Test
  void anUnknownSheetListsTheOthers() throws Exception {
    Run run = Run.of(workbook(List.of("a")), "--sheet", "Costs");

    assertThat(run.code()).isEqualTo(1);
    assertThat(run.err()).contains("no sheet \"Costs\"", "\"Sales\"");
  }
}

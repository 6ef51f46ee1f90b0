package dev.tenon.excel;

import static dev.tenon.excel.Member.ANN;
import static dev.tenon.excel.Member.EXCEL;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Rows;
import dev.tenon.TenonException;
import dev.tenon.annotations.Field;
import dev.tenon.annotations.Schema;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WritingTest {
  @TempDir Path folder;

  record Period(LocalDate from, LocalTime at) {}

  @Schema
  record Entry(
      String text,
      long id,
      BigDecimal price,
      Double ratio,
      boolean flag,
      Optional<Period> period) {}

  @Schema
  record Sparse(Optional<String> text, Integer count) {}

  @Schema
  record Everything(
      boolean flag,
      byte tiny,
      short small,
      int count,
      long id,
      float rough,
      double fine,
      char letter,
      String text,
      BigDecimal amount,
      BigInteger huge,
      UUID uuid,
      DayOfWeek weekday,
      @Field(format = "dd/MM/uuuu") LocalDate day,
      LocalTime time,
      LocalDateTime local,
      Instant instant,
      OffsetDateTime offset,
      Duration span,
      Integer maybe) {}

  private <T> List<T> roundTrip(Excel<T> excel, List<T> rows) {
    Path file = folder.resolve("a.xlsx");
    Rows.of(rows).writeTo(excel.write(file));
    return excel.read(file).toList();
  }

  @Test
  void anotherReaderSeesTypedCells() throws IOException {
    Period period = new Period(LocalDate.of(2021, 3, 4), LocalTime.of(11, 30));
    List<Entry> entries =
        List.of(
            new Entry(
                "=1+1", 123456789012L, new BigDecimal("600.00"), 0.5, true, Optional.of(period)),
            new Entry(
                "00501",
                Long.MAX_VALUE,
                new BigDecimal("12345678901234567.89"),
                null,
                false,
                Optional.empty()));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Rows.of(entries)
        .writeTo(
            Excel.of(WritingTest_EntrySchema.INSTANCE).sheet("A & B").missing("NA").write(bytes));

    try (XSSFWorkbook workbook = new XSSFWorkbook(new ByteArrayInputStream(bytes.toByteArray()))) {
      XSSFSheet sheet = workbook.getSheet("A & B");
      assertThat(sheet.getRow(0).cellIterator())
          .toIterable()
          .map(WritingTest::shown)
          .containsExactly(
              "'text", "'id", "'price", "'ratio", "'flag", "'period.from", "'period.at");
      assertThat(sheet.getRow(1).cellIterator())
          .toIterable()
          .map(WritingTest::shown)
          .containsExactly(
              "'=1+1", "123456789012", "600.00", "0.5", "TRUE", "2021-03-04", "11:30:00");
      assertThat(sheet.getRow(2).cellIterator())
          .toIterable()
          .map(WritingTest::shown)
          .containsExactly(
              "'00501",
              "'9223372036854775807",
              "'12345678901234567.89",
              "'NA",
              "FALSE",
              "'NA",
              "'NA");
    }
  }

  /** What Excel shows, with an apostrophe if the cell is text. */
  private static String shown(Cell cell) {
    return (cell.getCellType() == CellType.STRING ? "'" : "")
        + new DataFormatter(Locale.ROOT).formatCellValue(cell);
  }

  @Test
  void everyTypeSurvives() {
    Random random = new Random(7);
    List<Everything> rows = Stream.generate(() -> random(random)).limit(600).toList();
    Excel<Everything> excel = Excel.of(WritingTest_EverythingSchema.INSTANCE);

    assertThat(roundTrip(excel, rows)).isEqualTo(rows);
    assertThat(roundTrip(excel.noHeader().range("C4").decimalMark(',').missing("-"), rows))
        .isEqualTo(rows);
  }

  private static Everything random(Random random) {
    List<String> pieces =
        List.of(
            "a", " ", "\u00a0", "\t", "\n", "\r", "\0", "<", "&", "]]>", "=", "_x000D_", "_x0041",
            "_", "😀", "\ud83d", "\uffff");
    double[] doubles = {
      Double.NaN,
      Double.NEGATIVE_INFINITY,
      Double.MIN_VALUE,
      random.nextGaussian(),
      Double.longBitsToDouble(random.nextLong())
    };
    LocalDate day =
        LocalDate.of(1900, 1, 1)
            .plusDays(random.nextBoolean() ? random.nextInt(-50, 100) : random.nextInt(2_900_000));
    LocalTime time =
        LocalTime.ofNanoOfDay(random.nextInt(86_400_000) * 1_000_000L + random.nextInt(2));
    OffsetDateTime offset = day.atTime(time).atOffset(ZoneOffset.ofHours(random.nextInt(-12, 13)));
    BigDecimal amount =
        BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(35));
    return new Everything(
        random.nextBoolean(),
        (byte) random.nextInt(),
        (short) random.nextInt(),
        random.nextInt(),
        random.nextLong() >> random.nextInt(64),
        Float.intBitsToFloat(random.nextInt()),
        doubles[random.nextInt(doubles.length)],
        " x7\n".charAt(random.nextInt(4)),
        random.ints(random.nextInt(6), 0, pieces.size()).mapToObj(pieces::get).collect(joining()),
        amount,
        new BigInteger(random.nextInt(100), random),
        new UUID(random.nextLong(), random.nextLong()),
        day.getDayOfWeek(),
        day,
        time,
        day.atTime(time),
        offset.toInstant(),
        offset,
        Duration.ofMillis(random.nextInt()),
        random.nextBoolean() ? null : random.nextInt());
  }

  @Test
  void aRowOfAbsentValuesSurvives() {
    List<Sparse> rows =
        List.of(new Sparse(Optional.empty(), null), new Sparse(Optional.of(" "), null));

    assertThat(roundTrip(Excel.of(WritingTest_SparseSchema.INSTANCE), rows)).isEqualTo(rows);
    assertThat(roundTrip(EXCEL, List.of())).isEmpty();
  }

  @Test
  void theOutputMayBeTheInputAndMayBePacked() {
    for (Path file : List.of(folder.resolve("a.xlsx"), folder.resolve("a.xlsx.gz"))) {
      Rows.of(List.of(ANN)).writeTo(EXCEL.write(file.toUri()));
      EXCEL.read(file, file).writeTo(EXCEL.write(file));

      assertThat(EXCEL.read(file).toList()).containsExactly(ANN, ANN);
    }
  }

  @Test
  void whatDoesNotFitFailsTheRunAndKeepsTheOldFile() throws IOException {
    Path old = Files.writeString(folder.resolve("a.xlsx"), "as it was");

    assertThatThrownBy(() -> roundTrip(EXCEL, List.of(ANN, new Member("x".repeat(32_768), 1))))
        .isExactlyInstanceOf(TenonException.class)
        .hasMessageContainingAll("a.xlsx", "cell A3", "32767");
    assertThatThrownBy(() -> roundTrip(EXCEL.range("A1048576"), List.of(ANN)))
        .hasMessageEndingWith("a sheet ends at row 1048576");
    assertThatThrownBy(() -> roundTrip(EXCEL.range("A1:B2"), List.of(ANN, ANN)))
        .hasMessageEndingWith("the range A1:B2 ends at row 2");
    assertThatThrownBy(() -> EXCEL.range("A:A").write(old)).hasMessageContaining("too narrow");
    assertThatIllegalArgumentException().isThrownBy(() -> EXCEL.sheet("a/b").write(old));
    assertThat(old).hasContent("as it was");
    assertThat(folder.toFile().list()).containsExactly("a.xlsx");
  }
}

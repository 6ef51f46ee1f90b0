package dev.tenon.io;

import static dev.tenon.io.Outcome.utf8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Problem;
import dev.tenon.annotations.Field;
import dev.tenon.annotations.OneOf;
import dev.tenon.annotations.Schema;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CsvValuesTest {
  enum Status {
    OPEN,
    IN_PROGRESS
  }

  @Schema
  record Cells(
      Integer count,
      Long id,
      Double ratio,
      Optional<BigDecimal> price,
      Boolean flag,
      Optional<Status> status,
      Optional<LocalDate> day,
      Optional<LocalTime> time,
      Optional<LocalDateTime> local,
      Optional<Instant> instant,
      Optional<Duration> span,
      Optional<UUID> uuid,
      @Field(format = "M/d/yy") Optional<LocalDate> shortDay,
      @OneOf({"S", "M"}) Optional<String> size) {
    /** The one value that a file with a single column gives. */
    String only() {
      return Stream.of(
              Optional.ofNullable(count),
              Optional.ofNullable(id),
              Optional.ofNullable(ratio),
              price,
              Optional.ofNullable(flag),
              status,
              day,
              time,
              local,
              instant,
              span,
              uuid,
              shortDay,
              size)
          .flatMap(Optional::stream)
          .map(Object::toString)
          .collect(joining());
    }
  }

  private static final Csv<Cells> CELLS = Csv.of(CsvValuesTest_CellsSchema.INSTANCE);

  private static Outcome<Cells> read(Csv<Cells> csv, String column, String text) {
    return Outcome.of(csv.read(utf8(column + "\n\"" + text + "\"")));
  }

  private static String value(Csv<Cells> csv, String column, String text) {
    Outcome<Cells> read = read(csv, column, text);
    assertThat(read.problems()).isEmpty();
    return read.rows().get(0).only();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      count    | ` 42 `                  | 42
      count    | 42.0                    | 42
      count    | +42                     | 42
      count    | 1e3                     | 1000
      count    | 007                     | 7
      count    | −5                      | -5
      count    | 1,234                   | 1234
      count    | 1.234.567               | 1234567
      count    | -2147483648             | -2147483648
      id       | -9223372036854775808    | -9223372036854775808
      id       | 1.23456789012E+11       | 123456789012
      count    | 45-                     | -45
      price    | (1,234.50)              | -1234.50
      price    | １２．５０              | 12.50
      price    | 68,83                   | 68.83
      price    | 1.234,50                | 1234.50
      price    | 1,234.50                | 1234.50
      price    | 1 234,50                | 1234.50
      price    | 1'234.50                | 1234.50
      price    | 12,34,567.5             | 1234567.5
      price    | 1.234                   | 1.234
      price    | 0,123                   | 0.123
      price    | 12345678901234567890.12 | 12345678901234567890.12
      ratio    | .5                      | 0.5
      ratio    | 1,5E-3                  | 0.0015
      ratio    | -Inf                    | -Infinity
      flag     | TRUE                    | true
      flag     | Y                       | true
      flag     | yes                     | true
      flag     | 1                       | true
      flag     | False                   | false
      flag     | N                       | false
      flag     | no                      | false
      flag     | 0                       | false
      status   | in progress             | IN_PROGRESS
      status   | In-Progress             | IN_PROGRESS
      day      | 2021-03-04              | 2021-03-04
      day      | 2021/3/4                | 2021-03-04
      day      | 04.03.2021              | 2021-03-04
      day      | 4 Mar 2021              | 2021-03-04
      day      | 04-MAR-2021             | 2021-03-04
      day      | March 4, 2021           | 2021-03-04
      day      | Thursday, March 4th 2021 | 2021-03-04
      day      | 20210304                | 2021-03-04
      day      | 2021-03-04 00:00:00     | 2021-03-04
      day      | 25/12/2021              | 2021-12-25
      day      | 12/25/2021              | 2021-12-25
      day      | 03/03/2021              | 2021-03-03
      shortDay | 3/4/21                  | 2021-03-04
      time     | 9:05                    | 09:05
      time     | 12:30 AM                | 00:30
      local    | 2021-03-04 13:05:06.5   | 2021-03-04T13:05:06.500
      local    | 12/25/2021 1:05 PM      | 2021-12-25T13:05
      local    | 2021-03-04              | 2021-03-04T00:00
      instant  | 2021-03-04 13:05:06+01  | 2021-03-04T12:05:06Z
      instant  | 2021-03-04 13:05:06 UTC | 2021-03-04T13:05:06Z
      span     | 36:30:00                | PT36H30M
      uuid     | {0A0B0C0D-0000-4000-8000-000000000001} | 0a0b0c0d-0000-4000-8000-000000000001
      size     | M                       | M
      """)
  void oneReadingIsAccepted(String column, String text, String expected) {
    assertThat(value(CELLS, column, text)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      count    | 42.5                | bad-value       | not a whole number
      count    | 1.200               | bad-value       | decimalMark(',')
      count    | 12abc               | bad-value       | not a number
      count    | 1d                  | bad-value       | not a number
      count    | 2147483648          | bad-value       | does not fit in the type int
      count    | 1,000               | ambiguous-value | may be 1000 or 1; choose with decimalMark
      id       | 9223372036854775808 | bad-value       | does not fit in the type long
      id       | 1.23E+15            | bad-value       | has lost digits
      id       | 1,23457E+11         | bad-value       | has lost digits
      id       | 1e999999999         | bad-value       | 1000 digits
      ratio    | 1d                  | bad-value       | not a number
      ratio    | 0x1p3               | bad-value       | not a number
      ratio    | 1e999               | bad-value       | does not fit in the type double
      ratio    | 1,234               | ambiguous-value | may be 1234 or 1.234; choose with decimalMark
      price    | 1,234               | ambiguous-value | decimalMark
      price    | 1,23,4              | bad-value       | not a number
      price    | (-1)                | bad-value       | not a number
      price    | 12²                 | bad-value       | not a number
      price    | 12%                 | bad-value       | percentages()
      price    | $9.99               | bad-value       | currency("$")
      price    | $9 each             | bad-value       | its unit would be lost
      flag     | 2                   | bad-value       | not true, false
      status   | closed              | not-one-of      | OPEN, IN_PROGRESS
      size     | XL                  | not-one-of      | S, M
      day      | 30.02.2023          | bad-value       | not a date
      day      | 2023-02-29          | bad-value       | not a date
      day      | 03/04/2021          | ambiguous-value | dayFirst() or monthFirst()
      day      | 3/4/21              | bad-value       | @Field(format
      day      | Monday 4 March 2021 | bad-value       | wrong day of the week
      day      | 2021-03-04 10:00    | bad-value       | has a time of day
      shortDay | 2/30/21             | bad-value       | M/d/yy
      time     | 13:00 PM            | bad-value       | not a time
      local    | 2021-03-04T10:00Z   | bad-value       | has an offset
      instant  | 2021-03-04 10:00:00 | bad-value       | has no offset
      uuid     | 1-2-3-4-5           | bad-value       | not a UUID
      """)
  void noReadingOrTwoIsABadRow(String column, String text, String code, String words) {
    Problem problem = read(CELLS, column, text).onlyProblem();

    assertThat(problem)
        .extracting(Problem::code, Problem::line, Problem::field, Problem::value)
        .containsExactly(code, 2L, column, text);
    assertThat(problem.message()).contains(text, column, words);
  }

  @Test
  void semicolonsMakeAPointDoubtful() {
    assertThat(read(CELLS.separator(';'), "ratio", "1.234").onlyProblem().message())
        .contains("decimalMark");
    assertThat(value(CELLS.separator(';'), "ratio", "1.23")).isEqualTo("1.23");
    assertThat(value(CELLS.separator(';'), "count", "1.234")).isEqualTo("1234");
  }

  @Test
  void optionsSettleDoubts() {
    assertThat(value(CELLS.decimalMark(','), "price", "1,234")).isEqualTo("1.234");
    assertThat(value(CELLS.decimalMark(','), "price", "1.234")).isEqualTo("1234");
    assertThat(value(CELLS.decimalMark('.'), "price", "1,234")).isEqualTo("1234");
    assertThat(value(CELLS.dayFirst(), "day", "03/04/2021")).isEqualTo("2021-04-03");
    assertThat(value(CELLS.monthFirst(), "day", "03/04/2021")).isEqualTo("2021-03-04");
  }

  @Test
  void thePatternForAShortYearIsThatOfTheValueAndTheOptions() {
    assertThat(read(CELLS.dayFirst(), "day", "07.03.26").onlyProblem().message())
        .contains("\"d.M.yy\"")
        .doesNotContain("M.d");
    assertThat(read(CELLS.monthFirst(), "day", "07/03/26").onlyProblem().message())
        .contains("\"M/d/yy\"")
        .doesNotContain("d/M");
    assertThat(read(CELLS, "day", "07/03/26").onlyProblem().message())
        .contains("\"d/M/yy\"", "\"M/d/yy\"");
    assertThat(read(CELLS, "day", "7-Mar-26").onlyProblem().message()).contains("\"d-MMM-yy\"");
  }

  @Test
  void aValueThatContradictsAnOptionIsBad() {
    assertThat(read(CELLS.decimalMark(','), "price", "1.5").onlyProblem().message())
        .contains("under decimalMark(',')");
    assertThat(read(CELLS.monthFirst(), "day", "25/12/2021").onlyProblem().code())
        .isEqualTo("bad-value");
  }
}

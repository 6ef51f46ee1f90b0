package dev.tenon.excel;

import static dev.tenon.excel.Book.number;
import static dev.tenon.excel.Book.row;
import static dev.tenon.excel.Book.text;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Problem;
import dev.tenon.annotations.Field;
import dev.tenon.annotations.Schema;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellValuesTest {
  @Schema
  record Cells(
      Optional<String> text,
      Integer count,
      Long id,
      Double ratio,
      Optional<BigDecimal> price,
      Boolean flag,
      Optional<LocalDate> day,
      Optional<LocalTime> time,
      Optional<LocalDateTime> local,
      Optional<Instant> instant,
      Optional<Duration> span,
      @Field(format = "yyMMdd") Optional<LocalDate> coded) {
    /** The one value that a sheet with a single column gives. */
    String only() {
      return Stream.of(
              text,
              Optional.ofNullable(count),
              Optional.ofNullable(id),
              Optional.ofNullable(ratio),
              price,
              Optional.ofNullable(flag),
              day,
              time,
              local,
              instant,
              span,
              coded)
          .flatMap(Optional::stream)
          .map(Object::toString)
          .collect(joining());
    }
  }

  private static final Excel<Cells> VALUES = Excel.of(CellValuesTest_CellsSchema.INSTANCE);

  private static Book book(String column, String attributes, String stored) {
    return Book.of(
        row(1, text(column), text("other")),
        row(
            2,
            "<c "
                + attributes
                + (stored.isEmpty() ? ">" : "><f>X()</f>")
                + "<v>"
                + stored
                + "</v></c>",
            number(0)));
  }

  private static String value(Excel<Cells> excel, Book book) {
    Read<Cells> read = Read.of(excel.read(book.open()));
    assertThat(read.problems()).extracting(Problem::code).containsOnly("missing-column");
    return read.rows().get(0).only();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      text    | ``      | 123456789012        | 123456789012
      text    | ``      | 1.23456789012E+11   | 123456789012
      text    | ``      | 7.0                 | 7
      text    | ``      | 5.0999999999999996  | 5.1
      text    | s='4'   | 501                 | 00501
      text    | s='5'   | 2.5                 | 2.5
      text    | s='1'   | 44259               | 2021-03-04
      text    | s='6'   | 44259               | 2021-03-04
      text    | s='7'   | 44259.5             | 2021-03-04T12:00:00
      text    | s='2'   | 0.47916666666666663 | 11:30:00
      text    | t='b'   | 1                   | TRUE
      text    | t='str' | a_x0009_b_x0024_    | a\tb$
      text    | t='str' | #DIV/0!             | #DIV/0!
      price   | ``      | 123456789012        | 123456789012
      price   | ``      | 7                   | 7
      price   | ``      | 5.0999999999999996  | 5.1
      price   | ``      | 0.30000000000000004 | 0.3
      price   | ``      | 12345678901234.56   | 12345678901234.56
      price   | s='8'   | 5.1                 | 5.10
      price   | s='8'   | 5.125               | 5.125
      price   | t='str' | 1.234,50            | 1234.50
      ratio   | ``      | 0.30000000000000004 | 0.30000000000000004
      count   | ``      | 2.9999999999999996  | 3
      count   | t='n'   | ``                  | ``
      id      | ``      | 9007199254740991    | 9007199254740991
      flag    | t='b'   | 0                   | false
      flag    | ``      | 1                   | true
      day     | s='1'   | 44259               | 2021-03-04
      day     | ``      | 44259               | 2021-03-04
      day     | ``      | 20210304            | 2021-03-04
      day     | s='1'   | 59                  | 1900-02-28
      day     | s='1'   | 61                  | 1900-03-01
      day     | t='d'   | 2021-03-04          | 2021-03-04
      day     | t='d'   | 2021-03-04T00:00:00.000Z | 2021-03-04
      day     | t='str' | 4 Mar 2021          | 2021-03-04
      coded   | ``      | 210304              | 2021-03-04
      coded   | s='1'   | 44259               | 2021-03-04
      local   | s='1'   | 42488.479166666664  | 2016-04-28T11:30
      local   | s='1'   | 42488.99999999999   | 2016-04-29T00:00
      local   | t='d'   | 2016-04-28T11:29:59.99999979045242400 | 2016-04-28T11:30
      time    | s='2'   | 0.47916666666666663 | 11:30
      time    | t='d'   | 11:29:59.99999999999679575 | 11:30
      instant | t='d'   | 2021-03-04T10:00:00Z | 2021-03-04T10:00:00Z
      span    | s='3'   | 1.5                 | PT36H
      span    | s='2'   | 0.25                | PT6H
      """)
  void aCellGivesWhatExcelShows(String column, String attributes, String stored, String expected) {
    assertThat(value(VALUES, book(column, attributes, stored))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      text    | t='e'   | #DIV/0!              | "#DIV/0!" in cell Data!A2 is a formula's error
      ratio   | t='e'   | #N/A                 | missing("#N/A")
      count   | ``      | 42.5                 | not a whole number
      count   | t='b'   | 1                    | not a number
      count   | ``      | 2147483648           | does not fit
      count   | ``      | many                 | not a number
      id      | ``      | 1.23456789012345E+17 | has lost digits
      text    | ``      | 1.23456789012345E+17 | has lost digits
      ratio   | s='1'   | 44317                | "2021-05-01" in cell Data!A2 is formatted as a date
      price   | t='str' | 1,234                | decimalMark
      day     | t='str' | 03/04/2021           | dayFirst
      day     | s='1'   | 60                   | no day in the calendar
      day     | s='1'   | -1                   | no day in the calendar
      day     | s='1'   | 1e300                | no day in the calendar
      local   | s='2'   | 0.5                  | no day in the calendar
      day     | s='1'   | 44259.5              | has a time of day
      time    | s='2'   | 44259.5              | has a date
      instant | s='1'   | 44259.5              | has no offset
      span    | ``      | 90                   | not a duration
      """)
  void aBadCellIsNamed(String column, String attributes, String stored, String words) {
    Read<Cells> read = Read.of(VALUES.read(book(column, attributes, stored).open()));

    assertThat(read.rows()).isEmpty();
    assertThat(read.problems())
        .filteredOn(problem -> problem.line() == 2)
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.field()).isEqualTo(column);
              assertThat(problem.message()).contains("Data!A2", words);
            });
  }

  @Test
  void oldMacsCountFrom1904() {
    assertThat(value(VALUES, book("day", "s='1'", "42797").from1904())).isEqualTo("2021-03-04");
  }

  @Test
  void optionsAreForTextAndLeaveNumbersAlone() {
    assertThat(value(VALUES.decimalMark(','), book("price", "t='str'", "1.234"))).isEqualTo("1234");
    assertThat(value(VALUES.decimalMark(','), book("price", "", "1.234"))).isEqualTo("1.234");
    assertThat(value(VALUES.dayFirst(), book("day", "t='str'", "03/04/2021")))
        .isEqualTo("2021-04-03");
    assertThat(value(VALUES.monthFirst(), book("day", "t='str'", "03/04/2021")))
        .isEqualTo("2021-03-04");
  }

  @Test
  void errorsAndNumbersMayStandForNoValue() {
    Excel<Cells> lenient = VALUES.missing("#N/A", "-999");

    assertThat(value(lenient, book("text", "t='e'", "#N/A"))).isEmpty();
    assertThat(value(lenient, book("ratio", "", "-999"))).isEmpty();
  }

  @Test
  void richTextIsJoinedWithoutItsPhoneticHints() {
    Book book =
        book("text", "t='s'", "1")
            .shared(
                "<si><t/></si><si><r><rPr><b/></rPr><t>東 </t></r> <r><t>&amp;<![CDATA[<]]>_x000D_</t></r><rPh><t>ヒガシ</t></rPh></si>");

    assertThat(value(VALUES, book)).isEqualTo("東 &<\r");
  }
}

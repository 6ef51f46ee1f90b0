package dev.tenon.excel;

import static dev.tenon.excel.Book.number;
import static dev.tenon.excel.Book.row;
import static dev.tenon.excel.Book.text;
import static dev.tenon.excel.Member.ANN;
import static dev.tenon.excel.Member.CELLS;
import static dev.tenon.excel.Member.EXCEL;
import static dev.tenon.excel.Member.HEADER;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tenon.TenonException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadWorkbooksTest {
  private static void refused(InputStream bytes, String words) {
    assertThatThrownBy(() -> Read.of(EXCEL.read(bytes)))
        .isExactlyInstanceOf(TenonException.class)
        .hasMessageStartingWith("stream: ")
        .hasMessageContaining(words);
  }

  private static Book good() {
    return Book.of(row(1, HEADER), row(2, CELLS));
  }

  @Test
  void otherKindsOfFileAreNamed() throws IOException {
    ByteArrayOutputStream xls = new ByteArrayOutputStream();
    try (HSSFWorkbook old = new HSSFWorkbook()) {
      old.write(xls);
    }

    refused(new ByteArrayInputStream(xls.toByteArray()), "has no sheet");
    refused(new ByteArrayInputStream(xls.toByteArray(), 0, 600), "it is damaged");
    refused(new ByteArrayInputStream("name,age\nAnn,31".getBytes(UTF_8)), "use Csv");
    refused(InputStream.nullInputStream(), "not an xlsx workbook");
    refused(new ByteArrayInputStream(good().bytes(), 0, 500), "cut short");
    refused(good().edited(xml -> "").open(), "not an xlsx workbook");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      <row r='2'><c>                            | damaged
      <row r='3'/><row r='2'/>                  | row 2 follows row 3
      <row r='x'/>                              | "x" stands where
      <row r='1048577'/>                        | limit of 1048576
      <row><c r='B2'/><c r='A2'/></row>         | out of order
      <row><c r='AAAAAAAAAA2'/></row>           | past column XFD
      <row><c t='s'><v>5</v></c></row>          | text 5, which is not there
      <row><c t='z'><v>5</v></c></row>          | A2 has the unknown type
      """)
  void aDamagedSheetIsAnError(String rows, String words) {
    refused(Book.of(row(1, HEADER), rows).open(), words);
  }

  @Test
  void entitiesAreNotExpanded(@TempDir Path folder) throws IOException {
    URI other = Files.writeString(folder.resolve("other.txt"), "Ann").toUri();
    String declaration = "<!DOCTYPE worksheet [<!ENTITY e SYSTEM '" + other + "'>]>";

    refused(
        Book.of(row(1, HEADER), row(2, text("&e;"), number(31)))
            .edited(xml -> xml.startsWith("<worksheet") ? declaration + xml : xml)
            .open(),
        "damaged");
  }

  @Test
  void partsThatHoldNoCellsMayBeBroken() {
    Book book = good().part("docProps/core.xml", "<").part("xl/worksheets/_rels/s1.xml.rels", "<");

    assertThat(EXCEL.read(book.open()).toList()).containsExactly(ANN);
  }

  @Test
  void theUnpackedSizeHasALimitButGoodPackingIsNoFault() {
    Member wordy = new Member("x".repeat(2_000_000), 1);
    Book book = Book.of(row(1, HEADER), row(2, text(wordy.name()), number(1)));

    assertThat(EXCEL.read(book.open()).toList()).containsExactly(wordy);
    for (long limit : new long[] {100, 1_000_000}) {
      assertThatThrownBy(EXCEL.maxUnpackedSize(limit).read(book.open())::toList)
          .hasMessageContainingAll("limit of " + limit + " bytes", "maxUnpackedSize");
    }
  }

  @Test
  void theIndexIsCheckedFirstAndThenHeldToItsWord() {
    int checksum = 16;
    int unpackedSize = 24;

    refused(withIndexField(unpackedSize, Integer.MAX_VALUE), "limit of 1073741824 bytes");
    refused(withIndexField(unpackedSize, 10), "more than its stated size");
    refused(withIndexField(checksum, 0), "checksum");
  }

  /** A good workbook, but for one field of its sheet's entry in the zip file's index. */
  private static InputStream withIndexField(int offset, int value) {
    byte[] bytes = good().bytes();
    int entry = new String(bytes, ISO_8859_1).indexOf("PK\1\2");
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(entry + offset, value);
    return new ByteArrayInputStream(bytes);
  }

  @Test
  void oneItemHasALimit() {
    String huge = "x".repeat(9 << 20);

    refused(Book.of(row(1, HEADER), row(2, text(huge))).open(), "limit of 8388608 bytes");
    refused(Book.of("<row a='" + huge + "'/>").open(), "limit of 8388608 bytes");
    refused(good().shared("<si><t>" + huge + "</t></si>").open(), "limit of 8388608 bytes");
    refused(Book.of("<a>".repeat(200)).open(), "limit of 50");
    refused(
        good().edited(xml -> xml.startsWith("<Types") ? xml + " ".repeat(5 << 20) : xml).open(),
        "limit of 4194304 bytes");
  }

  @Test
  void randomDamageGivesOnlyTenonsOwnErrors() {
    Random random = new Random(5);
    for (int i = 0; i < 300; i++) {
      Book book =
          good()
              .edited(
                  xml -> {
                    int at = random.nextInt(xml.length());
                    return random.nextInt(5) > 0
                        ? xml
                        : xml.substring(0, at)
                            + "x9<'/-".charAt(random.nextInt(6))
                            + xml.substring(at + 1);
                  });
      Throwable thrown = catchThrowable(() -> Read.of(EXCEL.read(book.open())));
      if (thrown != null) {
        assertThat(thrown)
            .isExactlyInstanceOf(TenonException.class)
            .hasMessageStartingWith("stream");
      }
    }
  }
}

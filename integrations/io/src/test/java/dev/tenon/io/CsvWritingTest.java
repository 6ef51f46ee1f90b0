package dev.tenon.io;

import static dev.tenon.io.Member.ANN;
import static dev.tenon.io.Outcome.written;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.BadDataException;
import dev.tenon.TenonException;
import dev.tenon.annotations.Naming;
import dev.tenon.annotations.Schema;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvWritingTest {
  private static final Csv<Item> ITEMS = Csv.of(CsvWritingTest_ItemSchema.INSTANCE);

  @Schema(naming = Naming.SNAKE_CASE)
  record Item(String itemName, Double netWeight) {}

  private static String row(Csv<Item> csv, String name, Double weight) {
    return written(List.of(new Item(name, weight)), csv.noHeader()::write);
  }

  @Test
  void theHeaderIsWrittenEvenWithNoRows() {
    assertThat(written(List.<Item>of(), ITEMS::write)).isEqualTo("item_name,net_weight\n");
  }

  @Test
  void quotesAreFewest() {
    assertThat(row(ITEMS, "# a; b ", null)).isEqualTo("# a; b ,\n");
    assertThat(row(ITEMS, "a,b", null)).isEqualTo("\"a,b\",\n");
    assertThat(row(ITEMS, "5\"\r\n", null)).isEqualTo("\"5\"\"\r\n\",\n");
  }

  @ParameterizedTest
  @CsvSource({
    "3.0, 3",
    "0.1, 0.1",
    "1e-7, 0.0000001",
    "2e23, 200000000000000000000000",
    "-0.0, -0"
  })
  void numbersAreShortAndPlain(double weight, String expected) {
    assertThat(row(ITEMS, "a", weight)).isEqualTo("a," + expected + "\n");
  }

  @Test
  void theFirstMissingWordIsWritten() {
    assertThat(row(ITEMS.missing("NA", "-"), "a", null)).isEqualTo("a,NA\n");
  }

  @Test
  void fractionsAmongSemicolonsNeedADecimalMark() {
    assertThatThrownBy(() -> row(ITEMS.separator(';'), "a", 1.5))
        .isInstanceOf(TenonException.class)
        .hasMessageContainingAll("netWeight", "decimalMark");
    assertThat(row(ITEMS.separator(';').decimalMark(','), "a", 1.5)).isEqualTo("a;1,5\n");
    assertThat(written(List.of(ANN), Csv.of(MemberSchema.INSTANCE).separator(';')::write))
        .isEqualTo("name;age\nAnn;31\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"=1+1", "+1", "-1", "@a", "\t=1"})
  void onlyTextIsDefusedAndOnlyWhenAsked(String text) {
    assertThat(row(ITEMS.forSpreadsheets(), text, -1.0)).isEqualTo("'" + text + ",-1\n");
    assertThat(row(ITEMS, text, -1.0)).isEqualTo(text + ",-1\n");
  }

  @Test
  void withoutQuotingACellMayNotHoldTheSeparator() {
    assertThat(row(ITEMS.noQuoting(), "\"a\"", 1.0)).isEqualTo("\"a\",1\n");
    assertThatThrownBy(() -> row(ITEMS.noQuoting(), "a,b", 1.0))
        .hasMessageContainingAll("noQuoting()", "a,b");
  }

  @Test
  void aCharacterIsNeverReplaced() {
    assertThatThrownBy(() -> row(ITEMS.charset(ISO_8859_1), "€", 1.0))
        .isInstanceOf(TenonException.class)
        .hasMessageContaining("cannot encode");
  }

  @Test
  void aRequiredNullIsABadRow() {
    assertThatThrownBy(() -> row(ITEMS, null, 1.0))
        .isInstanceOf(BadDataException.class)
        .hasMessageContaining("itemName");
  }

  @Test
  void senselessOptionsAreRefusedAtOnce() {
    assertThatIllegalArgumentException().isThrownBy(() -> ITEMS.separator('"'));
    assertThatIllegalArgumentException().isThrownBy(() -> ITEMS.decimalMark(';'));
    assertThatIllegalArgumentException().isThrownBy(() -> ITEMS.maxFieldSize(0));
  }
}

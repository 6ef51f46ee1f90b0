package dev.tenon.io;

import static dev.tenon.io.Outcome.utf8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.annotations.Schema;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A column is never read with a decimal point in one row and a decimal comma in another. */
class DecimalMarksTest {
  @Schema
  record Item(BigDecimal price, float weight) {}

  private static final Csv<Item> ITEMS = Csv.of(DecimalMarksTest_ItemSchema.INSTANCE);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1.299,99\t1\n1.200\t1.200\n",
        "1.200\t1.200\n1.299,99\t1\n",
        "1.200\t1.200\n1.234.567\t1\n"
      })
  void aPointIsDoubtedWhereTheFirstRowsShowCommas(String rows) {
    Outcome<Item> read = Outcome.of(ITEMS.read(utf8("price\tweight\n" + rows)));
    assertThat(read.onlyProblem())
        .extracting(Problem::code, Problem::field, Problem::value)
        .containsExactly("ambiguous-value", "price", "1.200");
    assertThat(read.onlyProblem().message()).contains("decimalMark(',')");
    assertThat(ITEMS.decimalMark(',').read(utf8("price\tweight\n" + rows)).toList())
        .contains(new Item(new BigDecimal("1200"), 1200));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void furtherDownTheCommasAreRefusedOnAnyNumberOfThreads(int threads) throws IOException {
    String filler = "12\t12\n".repeat(200_000);
    Path file =
        Files.writeString(
            folder.resolve("items.tsv"),
            "price\tweight\n"
                + filler
                + "2,5\t1\n"
                + filler
                + "1.200\t3,5\n"
                + filler
                + "7,5\t1\n");
    List<Problem> problems = new ArrayList<>();
    assertThat(Engine.local().threads(threads).onBadRow(problems::add).toList(ITEMS.read(file)))
        .contains(new Item(new BigDecimal("1.200"), 3.5f));
    assertThat(problems).extracting(Problem::value).containsExactly("2,5", "7,5");
  }

  @Test
  void aDashAfterTheMarkIsNoMinus() {
    assertThat(ITEMS.read(utf8("price;weight\n1.200,-;45.--\n7-;1\n")).toList())
        .containsExactly(new Item(new BigDecimal("1200"), 45), new Item(new BigDecimal("-7"), 1));
  }

  @Test
  void inAStreamTheFirstToShowAMarkDecides() {
    String text = "price\tweight\n" + "1\t1\n".repeat(200) + "2,5\t1.200\n1.200\t1\n1\t2,5\n";
    assertThat(Outcome.of(ITEMS.read(utf8(text))).problems())
        .extracting(problem -> problem.field() + " " + problem.value())
        .containsExactly("price 1.200", "weight 2,5");
  }
}

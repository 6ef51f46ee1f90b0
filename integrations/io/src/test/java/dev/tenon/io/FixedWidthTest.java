package dev.tenon.io;

import static dev.tenon.io.Outcome.utf8;
import static dev.tenon.io.Outcome.written;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.annotations.Field;
import dev.tenon.annotations.Position;
import dev.tenon.annotations.Schema;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FixedWidthTest {
  @Schema
  record Person(@Position(from = 1, to = 3) int id, @Position(from = 4, to = 8) String name) {}

  @Schema
  record Entry(
      @Position(from = 13, to = 18, pad = '0', impliedDecimals = 2) BigDecimal sum,
      @Position(from = 1, to = 8) @Field(format = "yyyyMMdd") Optional<LocalDate> day,
      @Position(from = 9, to = 11, pad = '*') String code) {}

  private static final FixedWidth<Person> PEOPLE =
      FixedWidth.of(FixedWidthTest_PersonSchema.INSTANCE);
  private static final FixedWidth<Entry> ENTRIES =
      FixedWidth.of(FixedWidthTest_EntrySchema.INSTANCE);

  @TempDir Path folder;

  @Test
  void linesAreCutAtTheirPlacesHoweverTheyEnd() {
    assertThat(
            PEOPLE.read(utf8("\uFEFF001Alice\r\n002Bob\n\n  3😀arol\r4  Di   \n\u001A")).toList())
        .containsExactly(
            new Person(1, "Alice"),
            new Person(2, "Bob"),
            new Person(3, "😀arol"),
            new Person(4, "Di"));
  }

  @Test
  void whatIsWrittenIsReadBack() {
    List<Entry> entries =
        List.of(
            new Entry(new BigDecimal("-12.50"), Optional.of(LocalDate.of(2024, 3, 4)), "a"),
            new Entry(new BigDecimal("0.00"), Optional.empty(), "abc"));
    String text = written(entries, ENTRIES::write);
    assertThat(text).isEqualTo("20240304a** -01250\n        abc 000000\n");
    assertThat(ENTRIES.read(utf8(text)).toList()).isEqualTo(entries);
  }

  @Test
  void nothingIsCutOffOrRounded() {
    List<Problem> problems = new ArrayList<>();
    Rows<Entry> rows =
        Rows.of(
            List.of(
                new Entry(new BigDecimal("0.125"), Optional.empty(), "a\nb"),
                new Entry(new BigDecimal("10000"), Optional.empty(), "a*")));
    assertThat(
            Engine.local()
                .onBadRow(problems::add)
                .run(rows, ENTRIES.write(folder.resolve("out")))
                .rowsWritten())
        .isZero();
    assertThat(problems).extracting(Problem::code).containsOnly("does-not-fit").hasSize(4);
  }

  @Test
  void aLineOfAnotherLengthSaysWhatToDo() {
    assertThat(Outcome.of(PEOPLE.read(utf8("001Alice x\n"))).onlyProblem().message())
        .contains("allowLongRows()");
    assertThat(PEOPLE.allowLongRows().read(utf8("001Alice x\n")).toList())
        .containsExactly(new Person(1, "Alice"));
    assertThat(Outcome.of(ENTRIES.read(utf8("20240304a** 0012\n"))).onlyProblem().code())
        .isEqualTo("short-row");
    assertThat(PEOPLE.skipFirst(2).skipLast(1).read(utf8("ID NAME\n\n001Al\n1 row\n\n")).toList())
        .containsExactly(new Person(1, "Al"));
  }

  @Test
  void piecesKeepTheirLinesAndRecords() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("many.txt"), "title\n" + "001Alice\n".repeat(400_000) + "00xBob\n");
    List<Problem> problems = new ArrayList<>();
    assertThat(
            Engine.local()
                .threads(4)
                .onBadRow(problems::add)
                .toList(PEOPLE.skipFirst(1).read(file)))
        .hasSize(400_000);
    assertThat(problems)
        .extracting(problem -> problem.line() + problem.raw())
        .containsExactly("40000200xBob");
    assertThat(problems.get(0).message()).contains("at positions 1 to 3");
  }
}

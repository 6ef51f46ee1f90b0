package dev.tenon.io;

import static dev.tenon.io.Outcome.utf8;
import static dev.tenon.io.Outcome.written;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Lines that are no data, and the options that the messages about them name. */
class UntidyLinesTest {
  @Schema
  record Part(String code, int count, Optional<String> note) {
    Part(String code, int count) {
      this(code, count, Optional.empty());
    }
  }

  record Point(int x, int y) {}

  @Schema
  record Move(String id, Point from, Point to, String why) {}

  private static final Csv<Part> PARTS = Csv.of(UntidyLinesTest_PartSchema.INSTANCE);
  private static final List<Part> TWO = List.of(new Part("a", 1), new Part("b", 2));

  private static List<Part> read(Csv<Part> format, String text) {
    return format.read(utf8(text)).toList();
  }

  private static void advises(String text, String option) {
    assertThatThrownBy(() -> read(PARTS, text)).hasMessageContaining(option);
  }

  @Test
  void commentsAreLeftOutWhateverTheyHold() {
    String text =
        "# code,count\r\ncode,count,note\r\n# it's 5\" long\r\na,1,\r\n#c,3,\r\nb,2,\r\n#end";
    advises("code,count,note\n# a word\n", "comment('#')");
    assertThat(read(PARTS.comment('#'), text)).isEqualTo(TWO);
  }

  @Test
  void aRowOfUnitsOrOfTotalsNamesItsOption() {
    String withUnits = "code,count\n,m²\na,1\nb,2\n";
    advises(withUnits, "skipAfterHeader(1)");
    assertThat(read(PARTS.skipAfterHeader(1), withUnits)).isEqualTo(TWO);
    String withTotal = "count,code\n1,a\n2,b\nTotal,\n";
    advises(withTotal, "skipLast(1)");
    assertThat(read(PARTS.skipLast(1), withTotal)).isEqualTo(TWO);
  }

  @Test
  void aBackslashMayEscapeAQuote() {
    String text = "code,count,note\n\"5\\\" \\\"nail\\\"\",1,C:\\tmp\na\\,b\\\\,2,\n";
    advises(text, "escape('\\\\')");
    assertThat(read(PARTS.escape('\\'), text))
        .containsExactly(new Part("5\" \"nail\"", 1, Optional.of("C:\\tmp")), new Part("a,b\\", 2));
  }

  @Test
  void whatIsWrittenWithEscapesAndCommentsIsReadBackInPieces(@TempDir Path folder) {
    Random random = new Random(1);
    List<Part> parts = new ArrayList<>();
    for (int i = 0; i < 5000; i++) {
      parts.add(
          new Part(
              random
                  .ints(random.nextInt(5), 0, 7)
                  .mapToObj(at -> "#\\\",\n\ra".substring(at, at + 1))
                  .collect(Collectors.joining()),
              i));
    }
    for (Csv<Part> format : List.of(PARTS.comment('#'), PARTS.comment('#').escape('\\'))) {
      Rows.of(parts).writeTo(format.write(folder.resolve("parts.csv")));
      assertThat(
              Engine.local()
                  .threads(3)
                  .memory(100_000)
                  .toList(format.read(folder.resolve("parts.csv"))))
          .isEqualTo(parts);
    }
  }

  @Test
  void shortRowsMayBeAllowed() {
    String text = "code,count,note\na,1\nb,2,\n";
    advises(text, "allowShortRows()");
    assertThat(read(PARTS.allowShortRows(), text)).isEqualTo(TWO);
    assertThat(
            Outcome.of(PARTS.allowShortRows().read(utf8("code,count,note\na\n")))
                .onlyProblem()
                .code())
        .isEqualTo("missing-value");
  }

  @Test
  void rowsMayHaveNamesThatTheHeaderLacks() {
    String text = "code,count\n1,a,1\n2,b,2\n";
    advises(text, "rowNames()");
    assertThat(read(PARTS.rowNames(), text)).isEqualTo(TWO);
  }

  @Test
  void rowsAtEitherEndMayBeSkipped() {
    advises("code,count\na,1\nThe end\n", "skipLast(1)");
    String text = "code,count\n,\n,pieces\na,1\nb,2\n\nAll,3\n\"The end\n,\n";
    assertThat(read(PARTS.skipAfterHeader(1).skipLast(2), text)).isEqualTo(TWO);
    assertThat(read(PARTS.skipLast(9), text)).isEmpty();
    assertThat(read(PARTS.skipAfterHeader(9), text)).isEmpty();
  }

  @Test
  void aRepeatedHeaderIsAWarningAndTheLastLineIsTheFilesOwn(@TempDir Path folder)
      throws IOException {
    String part = "code,count,note\n" + "a,1,\n".repeat(20_000);
    Path file =
        Files.writeString(
            folder.resolve("parts.csv"),
            part + "\uFEFF\"code\",count,note\n" + part + "All,40000,\n");
    for (int threads : new int[] {1, 3}) {
      List<Problem> warnings = new ArrayList<>();
      Engine engine = Engine.local().threads(threads).memory(100_000).onWarning(warnings::add);
      assertThat(engine.toList(PARTS.read(file))).hasSize(40_001);
      assertThat(warnings)
          .extracting(each -> each.code() + " " + each.line())
          .containsExactly("repeated-header 20002", "repeated-header 20003");
      assertThat(engine.toList(PARTS.skipLast(1).read(file)))
          .hasSize(40_000)
          .containsOnly(new Part("a", 1));
    }
  }

  @Test
  void aHeaderOfTwoRowsNamesNestedRecords() {
    assertThat(
            Csv.of(UntidyLinesTest_MoveSchema.INSTANCE)
                .read(utf8("Id,From,,To,,\n,X,Y,X,Y,Why\nm,1,2,3,4,rain\n"))
                .toList())
        .containsExactly(new Move("m", new Point(1, 2), new Point(3, 4), "rain"));
  }

  @Test
  void spacesMaySeparate() {
    assertThat(read(PARTS, "code count\na 1\n\"b\" 2\n")).isEqualTo(TWO);
  }

  @Test
  void aByteOrderMarkIsWrittenOnce() {
    assertThat(written(TWO, PARTS.byteOrderMark()::write))
        .isEqualTo("\uFEFFcode,count,note\na,1,\nb,2,\n");
  }
}

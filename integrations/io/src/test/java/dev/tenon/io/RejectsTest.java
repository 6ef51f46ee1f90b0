package dev.tenon.io;

import static dev.tenon.io.Outcome.utf8;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.BadDataException;
import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The records of bad rows, and the files from which they are run again. */
class RejectsTest {
  @Schema
  record Part(String code, int count) {}

  @Transforms
  interface Checks {
    @Steps(
        """
        sort by count desc
        check count % 1000 != 7 else "is late"
        """)
    Rows<Part> late(Rows<Part> parts);

    @Steps("check count > 0 else \"is none\"")
    Rows<Part> positive(Rows<Part> parts);
  }

  private static final Csv<Part> CSV = Csv.of(RejectsTest_PartSchema.INSTANCE);
  private static final JsonLines<Part> LINES = Json.lines(RejectsTest_PartSchema.INSTANCE);
  private static final Checks CHECKS = new RejectsTest_ChecksImpl();

  @TempDir Path folder;

  private static List<String> raws(Rows<Part> rows) {
    return Outcome.of(rows).problems().stream().map(Problem::raw).toList();
  }

  private Path rejects(Rows<Part> rows) {
    Path file = folder.resolve("rejects.txt");
    List<Part> unused = Engine.local().rejectsTo(file).toList(rows);
    return file;
  }

  private static Path mended(Path file, String wrong, String right) throws IOException {
    return Files.writeString(file, Files.readString(file).replace(wrong, right));
  }

  @Test
  void aProblemHasItsWholeRecordAsItStands() {
    String text =
        "title\r\ncode,count,more\r\n\"a\r\n\"\"b\"\"\",x, 1\r\nok,1,\r\nshort\r\n5\" nail,0,z";
    assertThat(raws(CHECKS.positive(CSV.read(utf8(text)))))
        .containsExactly("\"a\r\n\"\"b\"\"\",x, 1", "short", "5\" nail,0,z");
    assertThat(raws(LINES.read(utf8("{\"code\": \"a\"}\n\n{oops\n"))))
        .containsExactly("{\"code\": \"a\"}", "{oops");
    assertThatThrownBy(() -> CSV.read(utf8("code,count\na,x\n")).toList())
        .isInstanceOfSatisfying(
            BadDataException.class, e -> assertThat(e.problems().get(0).raw()).isEqualTo("a,x"));
  }

  @Test
  void rowsOnOneLineOfAnArrayAreToldApart() {
    String text =
        "[{\"code\":\"a\",\"count\":1},{\"code\":\"b\",\"count\":0},{\"code\":\"c\",\n\"count\":\"x\"},{\"code\":\"d\",\"count\":-1.0},\n{\"code\":\"e\",\"count\":0}]";
    assertThat(
            Outcome.of(
                    CHECKS.positive(Json.array(RejectsTest_PartSchema.INSTANCE).read(utf8(text))))
                .problems())
        .extracting(problem -> problem.line() + " " + problem.raw().replace("\"", ""))
        .containsExactly(
            "1 {code:b,count:0}",
            "2 {code:c,count:x}",
            "2 {code:d,count:-1.0}",
            "3 {code:e,count:0}");
  }

  @Test
  void recordsAreFoundAfterASortOfManyFiles() {
    List<String> expected = new ArrayList<>();
    for (int file = 0; file < 7; file++) {
      int own = file;
      Rows.of(IntStream.range(0, 5000).mapToObj(i -> new Part("\n" + own, i)).toList())
          .writeTo(CSV.write(folder.resolve(file + (file % 2 == 0 ? ".csv.gz" : ".csv"))));
    }
    for (int count = 4007; count > 0; count -= 1000) {
      for (int file = 0; file < 7; file++) {
        expected.add("\"\n" + file + "\"," + count);
      }
    }
    assertThat(raws(CHECKS.late(CSV.read(folder)))).isEqualTo(expected);
  }

  @Test
  void mendedRejectsAreReadByTheSameFormat() throws IOException {
    Csv<Part> format = CSV.charset(ISO_8859_1).skipAfterHeader(1).skipLast(1);
    Path source =
        Files.writeString(
            folder.resolve("in.csv"),
            "code;count\n-;pcs\nä;x\nok;1\nb\nc;2;3\nTotal;9\n",
            ISO_8859_1);
    Path file = rejects(format.read(source));
    assertThat(Files.readAllLines(file))
        .hasSize(6)
        .first()
        .isEqualTo("\uFEFFtenon_problem;code;count");
    assertThat(Files.readAllLines(file).get(2))
        .contains("in.csv:3: [bad-value] count: 'x'")
        .endsWith(";ä;x");
    mended(mended(file, ";ä;x", ";ä;4"), ";b\n", ";b;5\n");
    assertThat(Engine.local().rejectsTo(file).toList(format.read(file)))
        .containsExactly(new Part("ä", 4), new Part("b", 5));
    assertThat(Files.readAllLines(file).get(0)).isEqualTo("\uFEFFtenon_problem;code;count");
    assertThat(format.read(mended(file, ";2;3", ";23")).toList())
        .containsExactly(new Part("c", 23));
  }

  @Test
  void aFoldersKeysGoWithItsRejects() throws IOException {
    Files.writeString(
        Files.createDirectories(folder.resolve("c/code=a")).resolve("1.csv"),
        "count,code\nx,old\n");
    Files.writeString(
        Files.createDirectories(folder.resolve("j/code=a")).resolve("1.jsonl"),
        "{\"count\":\"x\", \"code\":\"old\"}\n");
    assertThat(CSV.read(mended(rejects(CSV.read(folder.resolve("c"))), ",x", ",1")).toList())
        .containsExactly(new Part("a", 1));
    assertThat(
            LINES.read(mended(rejects(LINES.read(folder.resolve("j"))), ":\"x\"", ":1")).toList())
        .containsExactly(new Part("a", 1));
  }

  @Test
  void otherLayoutsAndReasonsWithNoPlaceGetFilesOfTheirOwn() throws IOException {
    Path one = Files.writeString(folder.resolve("one.csv"), "code,count\na,x\n");
    Path other = Files.writeString(folder.resolve("other.csv"), "count,code\ny,b\n");
    assertThat(rejects(CSV.read(one, other))).content().endsWith(",a,x\n");
    assertThat(folder.resolve("rejects.tenon-2.txt"))
        .content()
        .startsWith("tenon_problem,count,code\n")
        .endsWith(",y,b\n");
    assertThat(rejects(CSV.noHeader().read(utf8("a,1\nb,x\n")))).hasContent("b,x");
    assertThat(folder.resolve("rejects.tenon-reasons.txt"))
        .content()
        .startsWith("rejects.txt:1 is stream:2: [bad-value]");
    assertThat(rejects(CHECKS.positive(Rows.of(List.of(new Part("a", 0))))))
        .content()
        .startsWith("rows:1: [check]");
    assertThat(rejects(CSV.read(utf8("code,count\na,1\n")))).isEmptyFile();
    try (Stream<Path> files = Files.list(folder)) {
      assertThat(files).hasSize(3);
    }
  }

  @Test
  void aRunOfSomeRejectsLeavesTheOthers() throws IOException {
    Path one = Files.writeString(folder.resolve("one.csv"), "code,count\na,x\n");
    Path other = Files.writeString(folder.resolve("other.csv"), "count,code\ny,b\n");
    Path file = mended(rejects(CSV.read(one, other)), ",a,x", ",a,1");
    Path second = folder.resolve("rejects.tenon-2.txt");
    assertThat(rejects(CSV.read(second))).content().endsWith(",a,1\n");
    assertThat(rejects(CSV.read(file))).isEmptyFile();
    mended(second, ",y,b", ",2,b");
    assertThat(Engine.local().rejectsTo(file).toList(CSV.read(folder, "rejects*.txt")))
        .containsExactly(new Part("b", 2));
    assertThat(second).doesNotExist();
  }

  @Test
  void aFailedRunLeavesTheOldRejects() throws IOException {
    Path file = Files.writeString(folder.resolve("rejects.txt"), "old");
    assertThatThrownBy(() -> rejects(CSV.read(utf8("code,count\na,x\n\"open"))))
        .hasMessageContaining("never closed");
    assertThatThrownBy(
            () -> Engine.local().rejectsTo(file).run(Rows.of(List.<Part>of()), CSV.write(file)))
        .hasMessageContaining("also writes");
    try (Stream<Path> files = Files.list(folder)) {
      assertThat(files).containsExactly(file);
    }
    assertThat(file).hasContent("old");
  }

  @Test
  void aLongStreamIsKeptWholeForItsRejects() {
    String text = "code,count\n" + ("c".repeat(100) + ",1\n").repeat(100_000) + "last,x\n";
    Path file = folder.resolve("rejects.csv");
    try (Stream<Part> rows = Engine.local().rejectsTo(file).stream(CSV.read(utf8(text)))) {
      assertThat(rows.count()).isEqualTo(100_000);
    }
    assertThat(file).content().endsWith(",last,x\n");
    assertThat(raws(CSV.read(utf8(text)))).containsExactly("");
  }
}

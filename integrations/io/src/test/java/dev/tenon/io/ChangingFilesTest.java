package dev.tenon.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Engine;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.Writes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A run reads one version of each file, or says that it changed. */
@ParameterizedClass
@CsvSource({"csv, 1", "csv, 2", "jsonl, 1", "jsonl, 2", "csv.gz, 2"})
class ChangingFilesTest {
  private static final int ROWS = 120_000;

  @Parameter(0)
  String extension;

  @Parameter(1)
  int threads;

  @TempDir Path folder;
  private Path file;

  private interface Change {
    void make() throws IOException;
  }

  @BeforeEach
  void writeTheFirstVersion() {
    file = folder.resolve("members." + extension);
    write(file, "old", ROWS);
  }

  private void write(Path path, String name, int count) {
    Rows.of(IntStream.range(0, count).mapToObj(i -> new Member(name, i)).toList())
        .writeTo(
            extension.equals("jsonl")
                ? Json.lines(MemberSchema.INSTANCE).write(path)
                : Csv.of(MemberSchema.INSTANCE).write(path));
  }

  private Rows<Member> read() {
    return extension.equals("jsonl")
        ? Json.lines(MemberSchema.INSTANCE).read(file)
        : Csv.of(MemberSchema.INSTANCE).read(file);
  }

  private byte[] bytesOf(String name, int count) throws IOException {
    Path other = folder.resolve("other." + extension);
    write(other, name, count);
    return Files.readAllBytes(other);
  }

  /**
   * How many rows of each name a run gives that meets a change after its first, or else its error.
   */
  private String outcomeOf(Change change) throws IOException {
    Map<String, Integer> counts = new TreeMap<>();
    try (Stream<Member> rows = Engine.local().threads(threads).memory(1 << 20).stream(read())) {
      for (Iterator<Member> each = rows.iterator(); each.hasNext(); ) {
        if (counts.isEmpty()) {
          change.make();
        }
        counts.merge(each.next().name(), 1, Integer::sum);
      }
    } catch (TenonException e) {
      assertThat(counts).containsOnlyKeys("old");
      return e.getMessage();
    }
    return counts.toString();
  }

  private String changed() {
    return "cannot read "
        + file
        + ": it changed while it was being read; run again once it has been written";
  }

  @Test
  void replacedByAnotherWrite() throws IOException {
    assertThat(outcomeOf(() -> write(file, "new", ROWS))).isIn("{old=" + ROWS + "}", changed());
  }

  @Test
  void deleted() throws IOException {
    assertThat(outcomeOf(() -> Files.delete(file))).isIn("{old=" + ROWS + "}", changed());
  }

  @Test
  void cutShort() throws IOException {
    byte[] shorter = bytesOf("old", ROWS * 2 / 3);
    assertThat(outcomeOf(() -> Files.write(file, shorter))).isEqualTo(changed());
  }

  @ParameterizedTest
  @ValueSource(ints = {ROWS, 2 * ROWS})
  void overwrittenInPlace(int rows) throws IOException {
    byte[] other = bytesOf("new", rows);
    assertThat(outcomeOf(() -> Files.write(file, other, StandardOpenOption.WRITE)))
        .isEqualTo(changed());
  }

  @Test
  void whatIsAppendedIsLeftOut() throws IOException {
    byte[] more = bytesOf("new", 10);
    assertThat(outcomeOf(() -> Files.write(file, more, StandardOpenOption.APPEND)))
        .isEqualTo("{old=" + ROWS + "}");
  }

  @Test
  void twoSourcesOfOneFileReadOneVersion() {
    Sink<Member> replacing =
        () ->
            new Sink.Write<>() {
              @Override
              public Sink.Writer<Member> writer(int part) {
                return new Sink.Writer<>() {
                  @Override
                  public void write(Member row) {}

                  @Override
                  public void close() {
                    ChangingFilesTest.this.write(file, "new", ROWS);
                  }
                };
              }

              @Override
              public void commit() {}

              @Override
              public void abort() {}
            };
    Writes both = Writes.of(read(), replacing).and(read(), Sink.into(new ArrayList<>()));

    assertThatThrownBy(() -> Engine.local().threads(threads).run(both)).hasMessage(changed());
  }
}

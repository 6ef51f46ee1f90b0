package dev.tenon.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.BadDataException;
import dev.tenon.Engine;
import dev.tenon.Progress;
import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.Sink;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgressTest {
  @Schema(skipUnused = true)
  record Note(int id, String text) {}

  @Transforms
  interface Notes {
    @Steps("filter id % 2 == 0; union more")
    Rows<Note> even(Rows<Note> notes, Rows<Note> more);

    @Steps("take 1")
    Rows<Note> first(Rows<Note> notes);
  }

  private static final Csv<Note> CSV = Csv.of(ProgressTest_NoteSchema.INSTANCE);
  private static final Notes NOTES = new ProgressTest_NotesImpl();

  /** Its quoted lines look like rows, so that pieces start on wrong guesses. */
  private static final String TEXT =
      IntStream.range(0, 60_000)
          .mapToObj(i -> (i == 50_001 ? "x" : i) + ",\"" + "\n2,b".repeat(20) + "\"\n")
          .collect(Collectors.joining("", "id,text\n", ""));

  @TempDir private Path folder;
  private final List<Progress> told = new ArrayList<>();
  private final Engine engine = Engine.local().threads(4).onProgress(told::add);

  private Progress last() {
    assertThat(told).filteredOn(Progress::isLast).containsExactly(told.get(told.size() - 1));
    return told.get(told.size() - 1);
  }

  @Test
  void bytesAndRowsThatAreReadAgainCountOnce() throws IOException {
    Path plain = Files.writeString(folder.resolve("notes.csv"), TEXT);
    Path packed = folder.resolve("more.csv.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed))) {
      out.write("id,text\n1,a\n".getBytes(UTF_8));
    }

    RunReport report =
        engine
            .onBadRow(problem -> {})
            .run(NOTES.even(CSV.read(plain), CSV.read(packed)), Sink.into(new ArrayList<>()));

    long size = Files.size(plain) + Files.size(packed);
    assertThat(told).allMatch(progress -> progress.bytesInAll().orElseThrow() == size);
    assertThat(last().bytesRead()).isEqualTo(size);
    assertThat(report.steps())
        .map(Object::toString)
        .containsExactly(
            "notes: 60000 in, 59999 out, 1 rejected",
            "more: 1 in, 1 out, 0 rejected",
            "filter id % 2 == 0: 59999 in, 30000 out, 0 rejected",
            "union more: 30000 in, 30001 out, 0 rejected",
            "Note: 30001 in, 30001 out, 0 rejected");
  }

  @Test
  void whatIsNotReadDoesNotCount() throws IOException {
    Path file = Files.writeString(folder.resolve("notes.csv"), TEXT);

    assertThat(Engine.local().threads(1).onProgress(told::add).toList(NOTES.first(CSV.read(file))))
        .hasSize(1);

    assertThat(last().bytesRead()).isBetween(1L, Files.size(file) / 4);
  }

  @Test
  void aStreamHasNoSizeAndAFailedRunHasAnEnd() {
    Rows<Note> rows = CSV.read(new ByteArrayInputStream(TEXT.getBytes(UTF_8)));

    assertThatThrownBy(() -> engine.toList(rows)).isInstanceOf(BadDataException.class);

    assertThat(last().bytesInAll()).isEmpty();
    assertThat(last().bytesRead()).isEqualTo(TEXT.length());
  }
}

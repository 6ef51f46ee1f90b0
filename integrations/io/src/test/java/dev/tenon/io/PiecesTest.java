package dev.tenon.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Engine;
import dev.tenon.LocalEngine;
import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.annotations.Schema;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A file that is cut into pieces, at any byte, gives what it gives when it is read from its start.
 */
class PiecesTest {
  @Schema
  record Note(int id, String text, Optional<String> absent) {}

  private static final Csv<Note> CSV = Csv.of(PiecesTest_NoteSchema.INSTANCE);
  private static final List<String> CELLS =
      List.of(
          "a",
          "",
          "é€😀",
          "5\" nail",
          "\"a,b\"",
          "\"x\n2,y\"",
          "\"x\r\n7,y\n8,z\n\"",
          "\"\n\n\"",
          "\"say \"\"hi\"\"\n3,\"\"q\"",
          "b,surplus",
          "\uFEFFmark");
  private static final List<String> LINE_ENDS = List.of("\n", "\r\n", "\r", "\n\n", "\n,\n");

  @TempDir Path folder;

  /** A piece has a 32nd of a thread's memory. */
  private static LocalEngine inPiecesOf(int bytes, int threads) {
    return Engine.local().threads(threads).memory(32L * threads * bytes);
  }

  private static List<Object> everything(LocalEngine engine, Rows<Note> rows) {
    List<Object> seen = new ArrayList<>();
    try {
      RunReport report = engine.onBadRow(seen::add).onWarning(seen::add).run(rows, Sink.into(seen));
      seen.add(report.sources());
    } catch (TenonException e) {
      seen.add(e.getMessage());
    }
    return seen;
  }

  private static void assertSameInPieces(Rows<Note> rows, int... sizes) {
    List<Object> whole = everything(Engine.local().threads(1), rows);
    for (int bytes : sizes) {
      for (int threads : List.of(2, 7)) {
        assertThat(everything(inPiecesOf(bytes, threads), rows))
            .as("pieces of %d bytes", bytes)
            .isEqualTo(whole);
      }
    }
  }

  @Test
  void aQuotedLineEndIsNoPlaceToStart() throws IOException {
    Rows<Note> rows =
        CSV.read(Files.writeString(folder.resolve("n.csv"), "id,text\n1,\"a\n2,b\"\n3,5\" nail"));

    assertThat(inPiecesOf(1, 2).onWarning(warning -> {}).toList(rows))
        .map(Note::text)
        .containsExactly("a\n2,b", "5\" nail");
    assertSameInPieces(rows, IntStream.rangeClosed(1, 14).toArray());
  }

  @Test
  void untidyCsv() throws IOException {
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed);
      StringBuilder text =
          new StringBuilder(
              List.of("id,text\n", "\uFEFFid,text\r\n", "Notes\n\nid, text\n").get(seed % 3));
      for (int row = random.nextInt(14); row > 0; row--) {
        text.append(random.nextInt(9) == 0 ? "x" : row)
            .append(',')
            .append(CELLS.get(random.nextInt(CELLS.size())))
            .append(LINE_ENDS.get(random.nextInt(LINE_ENDS.size())));
      }
      text.append(
          List.of("", "0,last", "0,\"never closed\n1,a\n2,b\n", "0,\"a\"b\n1,c\n").get(seed % 4));

      assertSameInPieces(
          CSV.read(Files.writeString(folder.resolve(seed + ".csv"), text)), 3, 11, 40);
    }
  }

  @Test
  void csvWithNoHeaderInOtherEncodings() throws IOException {
    for (Charset charset : List.of(ISO_8859_1, StandardCharsets.UTF_16)) {
      Path file =
          Files.writeString(
              folder.resolve(charset + ".csv"), "1,café,\nx,b,\n3,\"c\nd\",e\n", charset);

      assertSameInPieces(CSV.noHeader().charset(charset).read(file), 2, 9);
    }
  }

  @Test
  void jsonLines() throws IOException {
    String text =
        "\uFEFF"
            + "{\"id\":1,\"text\":\"é\u2028\"}\r\n\n{broken\r{\"id\":\"x\",\"text\":\"b\"}\n"
                .repeat(4)
            + "{\"id\":9,\"text\":\"\"}";

    assertSameInPieces(
        Json.lines(PiecesTest_NoteSchema.INSTANCE)
            .read(Files.writeString(folder.resolve("n.jsonl"), text)),
        1,
        7,
        50);
  }

  @Test
  void rowsThatAreEncodedOnManyThreadsAreWrittenInOrder() throws IOException {
    List<Note> notes =
        IntStream.range(0, 5000).mapToObj(i -> new Note(i, "n," + i, Optional.empty())).toList();
    Path file = folder.resolve("out.csv");

    RunReport report = inPiecesOf(3000, 7).run(Rows.of(notes), CSV.write(file));

    assertThat(report.rowsWritten()).isEqualTo(5000);
    assertThat(Files.readString(file))
        .isEqualTo(
            notes.stream()
                .map(note -> note.id + ",\"" + note.text + "\",\n")
                .collect(Collectors.joining("", "id,text,absent\n", "")));
  }

  @Test
  void stoppingEarlyLeavesAZipFileSystemOpen() throws IOException {
    String text =
        IntStream.range(0, 50_000)
            .mapToObj(i -> i + ",n,\n")
            .collect(Collectors.joining("", "id,text,absent\n", ""));
    Path archive = folder.resolve("n.zip");
    try (FileSystem zip = FileSystems.newFileSystem(archive, Map.of("create", "true"))) {
      Files.writeString(zip.getPath("n.csv"), text);
    }

    try (FileSystem zip = FileSystems.newFileSystem(archive)) {
      Path entry = zip.getPath("n.csv");
      for (int run = 0; run < 20; run++) {
        try (Stream<Note> notes = Engine.local().threads(3).stream(CSV.read(entry, entry, entry))) {
          assertThat(notes.findFirst()).map(Note::id).contains(0);
        }
      }
      assertThat(Files.readString(entry)).isEqualTo(text);
    }
  }
}

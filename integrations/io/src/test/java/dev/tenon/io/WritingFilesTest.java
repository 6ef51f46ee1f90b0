package dev.tenon.io;

import static dev.tenon.io.Member.ANN;
import static dev.tenon.io.Member.ZOE;
import static dev.tenon.io.Outcome.utf8;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WritingFilesTest {
  private static final Csv<Member> CSV = Csv.of(MemberSchema.INSTANCE);
  private static final Rows<Member> ONLY_ANN = Rows.of(List.of(ANN));
  private static final String ANN_AS_CSV = "name,age\nAnn,31\n";

  @TempDir Path folder;

  static Stream<Function<Path, Sink<Member>>> sinks() {
    return Stream.of(
        CSV::write,
        Json.lines(MemberSchema.INSTANCE)::write,
        Json.array(MemberSchema.INSTANCE)::write);
  }

  @ParameterizedTest
  @MethodSource("sinks")
  void aFailedRunLeavesTheFolderAsItWas(Function<Path, Sink<Member>> sink) throws IOException {
    Path old = Files.writeString(folder.resolve("old"), "as it was");
    for (String ending : List.of("Bo,old", "\"Bo")) {
      for (Path target : List.of(old, folder.resolve("new.gz"))) {
        Rows<Member> rows = CSV.read(utf8("name,age\n" + "Ann,31\n".repeat(10_000) + ending));
        assertThatThrownBy(() -> rows.writeTo(sink.apply(target)))
            .isInstanceOf(TenonException.class)
            .hasMessageContaining("stream:10002");
      }
    }

    assertThat(old).hasContent("as it was");
    assertThat(folder.toFile().list()).containsExactly("old");
  }

  @Test
  void oneFailingSinkStopsTheOthers() {
    Sink<Member> both =
        Sink.all(
            CSV.write(folder.resolve("a.csv")),
            CSV.charset(US_ASCII).write(folder.resolve("b.csv")));

    assertThatThrownBy(() -> Rows.of(List.of(ZOE)).writeTo(both)).hasMessageContaining("b.csv");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void theOutputMayBeTheInput() throws IOException {
    Path file =
        Files.writeString(folder.resolve("a.csv"), "AGE;NAME\n" + "31;Ann\n".repeat(30_000));

    assertThat(CSV.read(file).writeTo(CSV.write(file)).rowsWritten()).isEqualTo(30_000);
    assertThat(Files.readString(file)).isEqualTo("name,age\n" + "Ann,31\n".repeat(30_000));
  }

  @Test
  void theNameChoosesTabsAndGzip() throws IOException {
    Path file = folder.resolve("new/folder/a.tsv.gz");
    ONLY_ANN.writeTo(CSV.write(file.toUri()));

    try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
      assertThat(new String(in.readAllBytes(), UTF_8)).isEqualTo("name\tage\nAnn\t31\n");
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linksAndPermissionsAreKept() throws IOException {
    Path file = Files.writeString(folder.resolve("a.csv"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("link.csv"), file);
    ONLY_ANN.writeTo(CSV.write(link));

    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent(ANN_AS_CSV);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void anyFileSystemWillDo() throws IOException {
    try (FileSystem zip =
        FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", "true"))) {
      Path file = Files.writeString(zip.getPath("a.csv"), "old");
      ONLY_ANN.writeTo(CSV.write(file));

      assertThat(CSV.read(file).toList()).containsExactly(ANN);
    }
  }

  @Test
  void aReadOnlyFileIsNotReplaced() throws IOException {
    Path file = Files.writeString(folder.resolve("a.csv"), "old");
    assumeTrue(file.toFile().setReadOnly() && !Files.isWritable(file), "root may write anything");

    assertThatThrownBy(() -> ONLY_ANN.writeTo(CSV.write(file))).hasMessageEndingWith("read-only");
    assertThat(file).hasContent("old");
  }

  @Test
  void aFolderIsNotReplaced() {
    assertThatThrownBy(() -> ONLY_ANN.writeTo(CSV.write(folder)))
        .hasMessageEndingWith("it is a folder");
  }

  @Test
  void aStreamIsLeftOpen() throws IOException {
    Path file = folder.resolve("a.csv");
    try (OutputStream out = Files.newOutputStream(file)) {
      ONLY_ANN.writeTo(CSV.write(out));
      ONLY_ANN.writeTo(CSV.noHeader().write(out));
    }
    assertThat(file).hasContent(ANN_AS_CSV + "Ann,31\n");
  }

  @Test
  void noSinkCommitsUntilAllHaveBeenPrepared(@TempDir Path own) throws IOException {
    Path file = Files.writeString(own.resolve("first.csv"), "old");
    OutputStream failsAtItsEnd =
        new OutputStream() {
          @Override
          public void write(int next) throws IOException {
            if (next == ']') {
              throw new IOException("no room for the end");
            }
          }
        };
    Sink<Member> both =
        Sink.all(
            Csv.of(MemberSchema.INSTANCE).write(file),
            Json.array(MemberSchema.INSTANCE).write(failsAtItsEnd));

    assertThatThrownBy(() -> Rows.of(List.<Member>of()).writeTo(both))
        .hasMessageContaining("no room for the end");

    assertThat(file).hasContent("old");
  }
}

package dev.tenon.io;

import static dev.tenon.io.Member.ANN;
import static dev.tenon.io.Member.ZOE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Rows;
import dev.tenon.TenonException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingFilesTest {
  private static final Csv<Member> CSV = Csv.of(MemberSchema.INSTANCE);
  private static final JsonLines<Member> LINES = Json.lines(MemberSchema.INSTANCE);
  private static final JsonArray<Member> ARRAY = Json.array(MemberSchema.INSTANCE);
  private static final String TABLE = "name,age\r\nZoë,42\r\n";
  private static final String OBJECT = "{\"name\":\"Zoë\",\"age\":42}";

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return file(name, text, UTF_8);
  }

  private Path file(String name, String text, Charset charset) throws IOException {
    return Files.writeString(folder.resolve(name), text, charset);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aByteOrderMarkGivesTheEncoding(Charset charset) throws IOException {
    assertThat(CSV.charset(ISO_8859_1).read(file("a", "\ufeff" + TABLE, charset)).toList())
        .containsExactly(ZOE);
    assertThat(LINES.read(file("b", "\ufeff" + OBJECT, charset)).toList()).containsExactly(ZOE);
    assertThat(ARRAY.read(file("c", "\ufeff[" + OBJECT + "]", charset)).toList())
        .containsExactly(ZOE);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 20_000})
  void anotherEncodingMustBeNamed(int blankLines) throws IOException {
    Charset windows = Charset.forName("windows-1252");
    String gap = "\n".repeat(blankLines);
    Path table = file("a", "name,age\n" + gap + "Zoë,42", windows);
    Path lines = file("b", gap + OBJECT, windows);
    Path array = file("c", "[" + gap + OBJECT + "]", windows);

    for (Rows<Member> rows : List.of(CSV.read(table), LINES.read(lines), ARRAY.read(array))) {
      assertThatThrownBy(() -> Outcome.of(rows))
          .isExactlyInstanceOf(TenonException.class)
          .hasMessageContainingAll(folder.toString(), "not UTF-8", "charset(");
    }
    assertThat(CSV.charset(windows).read(table).toList()).containsExactly(ZOE);
    assertThat(LINES.charset(windows).read(lines).toList()).containsExactly(ZOE);
    assertThat(ARRAY.charset(windows).read(array).toList()).containsExactly(ZOE);
  }

  @Test
  void eachFileIsBoundAnew() throws IOException {
    Path first = file("b.csv", "age;name\n31;Ann\nx;Bo");
    Outcome<Member> read = Outcome.of(CSV.read(first, file("a.csv", TABLE)));

    assertThat(read.rows()).containsExactly(ANN, ZOE);
    assertThat(read.onlyProblem().source()).isEqualTo(first.toString());
  }

  @Test
  void aFolderIsItsPartsInOrderAtTheTimeOfTheRun() throws IOException {
    Rows<Member> rows = CSV.read(folder);
    file("part-10.csv", TABLE);
    file("part-11.csv", "");
    file("_SUCCESS", "done");
    file(".part-10.csv.crc", "x");
    assertThat(rows.toList()).containsExactly(ZOE);

    file("part-2.csv", "name,age\nAnn,31");
    assertThat(rows.toList()).containsExactly(ANN, ZOE);

    Files.createDirectory(folder.resolve("older"));
    assertThatThrownBy(rows::toList).hasMessageContaining("older");
  }

  @Test
  void gzipIsUnpackedToItsEnd() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    for (String member : List.of("name,age\nAnn,31\n", "Zoë,42\nZoë,42\nAnn,31\n")) {
      try (OutputStream out = new GZIPOutputStream(packed)) {
        out.write(member.getBytes(UTF_8));
      }
    }
    Path file = Files.write(folder.resolve("a.csv.gz"), packed.toByteArray());
    assertThat(CSV.read(file).toList()).containsExactly(ANN, ZOE, ZOE, ANN);

    Files.write(file, Arrays.copyOf(packed.toByteArray(), packed.size() - 10));
    assertThatThrownBy(CSV.read(file)::toList)
        .isInstanceOf(TenonException.class)
        .hasMessageContaining("a.csv.gz");
  }

  @Test
  void aMissingFileIsNamed() {
    Path missing = folder.resolve("missing.csv");
    assertThatThrownBy(CSV.read(missing)::toList)
        .hasMessage("cannot read " + missing + ": there is no such file or folder");
  }

  @Test
  void aStreamIsReadOnceAndLeftOpen() throws IOException {
    try (InputStream stream = Files.newInputStream(file("a.csv", TABLE))) {
      Rows<Member> rows = CSV.read(stream);

      assertThat(rows.toList()).containsExactly(ZOE);
      assertThat(stream.read()).isEqualTo(-1);
      assertThatThrownBy(rows::toList).hasMessageContaining("only once");
    }
  }

  @Test
  void urisNameFilesAndEntriesOfJars() throws IOException {
    Path jar = folder.resolve("my app.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      zip.putNextEntry(new ZipEntry("data/a.csv"));
      zip.write("name,age\nAnn,31".getBytes(UTF_8));
    }
    URI entry = URI.create("jar:" + jar.toUri() + "!/data/a.csv");

    assertThat(CSV.read(entry, file("b c.csv", TABLE).toUri()).toList()).containsExactly(ANN, ZOE);
    assertThat(LINES.read(file("d", OBJECT).toUri()).toList()).containsExactly(ZOE);
    assertThat(ARRAY.read(file("e", "[" + OBJECT + "]").toUri()).toList()).containsExactly(ZOE);
  }

  @Test
  void aSchemeWithoutAFileSystemFailsTheRun() {
    Rows<Member> rows = CSV.read(URI.create("nowhere:///a.csv"));
    assertThatThrownBy(rows::toList)
        .isInstanceOf(TenonException.class)
        .hasMessageContaining("no file system serves nowhere:");
  }
}

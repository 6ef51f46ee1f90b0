package dev.tenon.avro;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Engine;
import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.TenonException;
import dev.tenon.annotations.Schema;
import dev.tenon.io.connector.DocumentReader;
import dev.tenon.io.connector.FileRange;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Blocks, codecs and damage. */
class ContainersTest {
  @Schema
  record Note(int id, String text) {}

  private static final RecordSchema<Note> NOTE = ContainersTest_NoteSchema.INSTANCE;
  private static final List<Note> NOTES =
      IntStream.range(0, 1000).mapToObj(id -> new Note(id, "note " + id)).toList();

  @TempDir Path folder;

  private Path written(String codec) throws IOException {
    var schema = Generic.schema("{'name':'id','type':'int'},{'name':'text','type':'string'}");
    return Generic.write(
        folder.resolve("in.avro"),
        codec,
        NOTES.stream().map(note -> Generic.row(schema, note.id, note.text)).toList());
  }

  @ParameterizedTest
  @EnumSource(Avro.Codec.class)
  void everyCodecGoesBothWays(Avro.Codec codec) throws IOException {
    String name = codec == Avro.Codec.NONE ? "null" : codec.name().toLowerCase(Locale.ROOT);
    assertThat(Avro.of(NOTE).read(written(name)).toList()).isEqualTo(NOTES);

    Path out = folder.resolve("out.avro");
    Rows.of(NOTES).writeTo(Avro.of(NOTE).codec(codec).write(out));
    try (var reader = Generic.open(out)) {
      assertThat(reader.getMetaString("avro.codec")).isEqualTo(name);
    }
    assertThat(Generic.read(out))
        .map(row -> new Note((Integer) row.get("id"), row.get("text").toString()))
        .isEqualTo(NOTES);
  }

  private record Range(Path file, long from, long to) implements FileRange {
    @Override
    public String name() {
      return file.toString();
    }

    @Override
    public InputStream stream() throws IOException {
      return Files.newInputStream(file);
    }

    @Override
    public SeekableByteChannel channel() throws IOException {
      return Files.newByteChannel(file);
    }
  }

  @Test
  void twoRangesHaveEachRowOnceWhereverTheyMeet() throws IOException {
    Path file = written("deflate");
    AvroFormat format = new AvroFormat(Avro.Codec.NONE, DecimalType.USUAL);
    long size = Files.size(file);
    // Up to past the second marker, and over the last.
    for (long cut = 1; cut < size; cut = cut == 1000 ? size - 40 : cut + 1) {
      List<Object> ids = new ArrayList<>();
      for (Range range : List.of(new Range(file, 0, cut), new Range(file, cut, size))) {
        int before = ids.size();
        try (DocumentReader reader = format.read(range, NOTE, NOTE.fields())) {
          for (var row = reader.next(); row != null; row = reader.next()) {
            ids.add(row.get("id"));
          }
        }
        assertThat(format.lines(range)).as("%s", range).isEqualTo(ids.size() - before);
      }
      assertThat(ids).as("cut at %d", cut).isEqualTo(NOTES.stream().map(Note::id).toList());
    }
  }

  @Test
  void aStreamIsRead() throws IOException {
    InputStream stream = new ByteArrayInputStream(Files.readAllBytes(written("snappy")));

    assertThat(Avro.of(NOTE).read(stream).toList()).isEqualTo(NOTES);
  }

  @Test
  void aFileThatIsCutShortIsRefused() throws IOException {
    Path file = written("null");
    byte[] whole = Files.readAllBytes(file);
    for (int length : new int[] {0, 3, 4, 40, 500, whole.length - 16, whole.length - 1}) {
      Files.write(file, Arrays.copyOf(whole, length));

      assertThatThrownBy(() -> Avro.of(NOTE).read(file).toList(), "%d bytes", length)
          .isInstanceOf(TenonException.class)
          .hasMessageContaining("in.avro");
    }
  }

  @Test
  void damageNeverLosesRowsQuietly() throws IOException {
    Path file = written("null");
    byte[] whole = Files.readAllBytes(file);
    Random random = new Random(19);
    for (int round = 0; round < 500; round++) {
      byte[] damaged = whole.clone();
      int at = random.nextInt(round % 2 == 0 ? 200 : whole.length);
      damaged[at] = (byte) random.nextInt();
      Files.write(file, damaged);
      try {
        assertThat(Engine.local().toList(Avro.of(NOTE).read(file)))
            .as("byte %d", at)
            .hasSameSizeAs(NOTES);
      } catch (TenonException e) {
        assertThat(e).as("byte %d", at).hasMessageContaining("in.avro");
      }
    }
  }

  @Test
  void anotherKindOfFileIsNamedAsSuch() throws IOException {
    Path file = Files.writeString(folder.resolve("schema.avsc"), "{\"type\": \"record\"}");

    assertThatThrownBy(() -> Avro.of(NOTE).read(file).toList())
        .hasMessageContaining("schema.avsc: it is not an Avro container file");
  }
}

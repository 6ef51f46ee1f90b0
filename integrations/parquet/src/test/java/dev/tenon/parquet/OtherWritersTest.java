package dev.tenon.parquet;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.RecordSchema;
import dev.tenon.annotations.Schema;
import io.airlift.compress.lz4.Lz4Compressor;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.Util;
import org.junit.jupiter.api.Test;

/**
 * What pyarrow, Spark and old writers put in a page, in files of one column that the test
 * assembles.
 */
class OtherWritersTest {
  @Schema
  record Counts(List<Integer> v) {}

  @Schema
  record Count(Optional<Integer> v) {}

  @Schema
  record Moment(Instant v) {}

  private final ByteArrayOutputStream file = new ByteArrayOutputStream();
  private CompressionCodec codec = CompressionCodec.UNCOMPRESSED;
  private int values;

  @Test
  void aPageWithNoValuesIsPassedOver() throws IOException {
    page(
        1,
        Encoding.RLE,
        bytes(16).putInt(2).put(new byte[] {2, 0}).putInt(2).put(new byte[] {2, 1}).putInt(7));
    page(0, Encoding.RLE, bytes(8).putInt(0).putInt(0));
    page(
        1,
        Encoding.RLE,
        bytes(16).putInt(2).put(new byte[] {2, 0}).putInt(2).put(new byte[] {2, 1}).putInt(8));

    assertThat(
            read(
                OtherWritersTest_CountsSchema.INSTANCE,
                Type.INT32,
                FieldRepetitionType.REPEATED,
                2))
        .containsExactly(new Counts(List.of(7)), new Counts(List.of(8)));
  }

  @Test
  void levelsMayBeBitsAndLz4MayHaveNoFrame() throws IOException {
    codec = CompressionCodec.LZ4;
    page(3, Encoding.BIT_PACKED, bytes(9).put((byte) 0b1010_0000).putInt(7).putInt(8));

    assertThat(
            read(
                OtherWritersTest_CountSchema.INSTANCE, Type.INT32, FieldRepetitionType.OPTIONAL, 3))
        .extracting(row -> row.v.orElse(-1))
        .containsExactly(7, -1, 8);
  }

  @Test
  void aFarTimestampOfSparkIsWhatSparkMeant() throws IOException {
    long micros = 9_089_380_393_200_000_000L;
    long microsPerDay = 86_400_000_000L;
    // This sum wraps around, as Spark's does.
    long julian = LongStream.of(micros, 2_440_588 * microsPerDay).sum();
    page(
        1,
        Encoding.RLE,
        bytes(12).putLong(julian % microsPerDay * 1000).putInt((int) (julian / microsPerDay)));

    assertThat(
            read(
                OtherWritersTest_MomentSchema.INSTANCE,
                Type.INT96,
                FieldRepetitionType.REQUIRED,
                1))
        .containsExactly(new Moment(Instant.EPOCH.plus(micros, ChronoUnit.MICROS)));
  }

  @Test
  void aPageThatIsTooShortNamesItsColumn() throws IOException {
    page(2, Encoding.RLE, bytes(4).putInt(7));

    assertThatThrownBy(
            () ->
                read(
                    OtherWritersTest_CountSchema.INSTANCE,
                    Type.INT32,
                    FieldRepetitionType.REQUIRED,
                    2))
        .hasMessageContaining("a page of the column v is damaged");
  }

  @Test
  void aPageThatDoesNotUnpackNamesItsColumn() throws IOException {
    page(1, Encoding.RLE, bytes(4).putInt(-1));
    codec = CompressionCodec.SNAPPY;

    assertThatThrownBy(
            () ->
                read(
                    OtherWritersTest_CountSchema.INSTANCE,
                    Type.INT32,
                    FieldRepetitionType.REQUIRED,
                    1))
        .hasMessageContaining("a page of the column v is damaged");
  }

  @Test
  void aListColumnThatEndsEarlyNamesItself() throws IOException {
    page(
        1,
        Encoding.RLE,
        bytes(16).putInt(2).put(new byte[] {2, 0}).putInt(2).put(new byte[] {2, 1}).putInt(7));

    assertThatThrownBy(
            () ->
                read(
                    OtherWritersTest_CountsSchema.INSTANCE,
                    Type.INT32,
                    FieldRepetitionType.REPEATED,
                    2))
        .hasMessageContaining("the column v is damaged: the column ends before its row group");
  }

  private static ByteBuffer bytes(int length) {
    return ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
  }

  private void page(int count, Encoding levels, ByteBuffer content) throws IOException {
    byte[] plain = new byte[content.flip().limit()];
    content.get(plain);
    byte[] stored = plain;
    if (codec == CompressionCodec.LZ4) {
      byte[] room = new byte[100];
      stored =
          Arrays.copyOf(
              room, new Lz4Compressor().compress(plain, 0, plain.length, room, 0, room.length));
    }
    Util.writePageHeader(
        new PageHeader(PageType.DATA_PAGE, plain.length, stored.length)
            .setData_page_header(new DataPageHeader(count, Encoding.PLAIN, levels, levels)),
        file);
    file.write(stored);
    values += count;
  }

  private <T> List<T> read(
      RecordSchema<T> schema, Type type, FieldRepetitionType repetition, int rows)
      throws IOException {
    byte[] magic = "PAR1".getBytes(US_ASCII);
    ColumnMetaData column =
        new ColumnMetaData(
            type,
            List.of(Encoding.PLAIN),
            List.of("v"),
            codec,
            values,
            file.size(),
            file.size(),
            magic.length);
    ByteArrayOutputStream footer = new ByteArrayOutputStream();
    Util.writeFileMetaData(
        new FileMetaData(
            1,
            List.of(
                new SchemaElement("row").setNum_children(1),
                new SchemaElement("v").setType(type).setRepetition_type(repetition)),
            rows,
            List.of(
                new RowGroup(List.of(new ColumnChunk(0).setMeta_data(column)), file.size(), rows))),
        footer);
    byte[] whole = new byte[file.size() + footer.size() + 12];
    ByteBuffer.wrap(whole)
        .order(ByteOrder.LITTLE_ENDIAN)
        .put(magic)
        .put(file.toByteArray())
        .put(footer.toByteArray())
        .putInt(footer.size())
        .put(magic);
    return Parquet.of(schema).read(new ByteArrayInputStream(whole)).toList();
  }
}

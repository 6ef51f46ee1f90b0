package dev.tenon.benchmarks.tables;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * The floor for a reader of JSON Lines that is built on Jackson's parser. It has a part of the file
 * for each core, knows the order of the keys, checks nothing, and hands no row to another thread.
 */
public final class BareParser {
  private static final JsonFactory FACTORY =
      JsonFactory.builder().enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER).build();

  private static final SerializedString ID1 = new SerializedString("id1");
  private static final SerializedString ID2 = new SerializedString("id2");
  private static final SerializedString ID3 = new SerializedString("id3");
  private static final SerializedString ID4 = new SerializedString("id4");
  private static final SerializedString ID5 = new SerializedString("id5");
  private static final SerializedString ID6 = new SerializedString("id6");
  private static final SerializedString V1 = new SerializedString("v1");
  private static final SerializedString V2 = new SerializedString("v2");
  private static final SerializedString V3 = new SerializedString("v3");

  private BareParser() {}

  /** The hash codes of a table's rows. */
  public static IntSummaryStatistics hashes(Path file, Table table) {
    int parts = Runtime.getRuntime().availableProcessors();
    return IntStream.range(0, parts)
        .parallel()
        .mapToObj(part -> hashes(file, table, part, parts))
        .collect(
            IntSummaryStatistics::new,
            IntSummaryStatistics::combine,
            IntSummaryStatistics::combine);
  }

  private static IntSummaryStatistics hashes(Path file, Table table, int part, int parts) {
    try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
      long from = lineAfter(in, in.length() * part / parts);
      long to = lineAfter(in, in.length() * (part + 1) / parts);
      FileChannel channel = in.getChannel().position(from);
      IntSummaryStatistics hashes = new IntSummaryStatistics();
      try (JsonParser json =
          FACTORY.createParser(
              BoundedInputStream.builder()
                  .setInputStream(Channels.newInputStream(channel))
                  .setMaxCount(to - from)
                  .get())) {
        while (json.nextToken() == JsonToken.START_OBJECT) {
          hashes.accept(row(json, table).hashCode());
        }
      }
      return hashes;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static long lineAfter(RandomAccessFile in, long offset) throws IOException {
    in.seek(offset);
    if (offset > 0) {
      in.readLine();
    }
    return in.getFilePointer();
  }

  private static Record row(JsonParser json, Table table) throws IOException {
    json.nextFieldName(ID1);
    String id1 = json.nextTextValue();
    String id2 = null;
    if (json.nextFieldName(ID2)) {
      id2 = json.nextTextValue();
      json.nextFieldName(ID3);
    }
    String id3 = json.nextTextValue();
    int id4 = number(json, ID4);
    int id5 = number(json, ID5);
    int id6 = number(json, ID6);
    int v1 = number(json, V1);
    int v2 = number(json, V2);
    if (!json.nextFieldName(V3)) {
      return new SparseRow(id1, id2, id3, id4, id5, id6, v1, v2, null);
    }
    json.nextToken();
    double v3 = json.getDoubleValue();
    json.nextToken();
    return table == Table.H2O && id2 != null
        ? new Row(id1, id2, id3, id4, id5, id6, v1, v2, v3)
        : new SparseRow(id1, id2, id3, id4, id5, id6, v1, v2, v3);
  }

  private static int number(JsonParser json, SerializedString key) throws IOException {
    json.nextFieldName(key);
    return json.nextIntValue(0);
  }
}

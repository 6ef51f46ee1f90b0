package dev.tenon.parquet.internal;

import dev.tenon.Source;
import dev.tenon.internal.cluster.Cluster;
import dev.tenon.io.internal.files.ByteRange;
import dev.tenon.io.internal.files.Destination;
import dev.tenon.io.internal.files.FileSink;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.files.RowEncoder;
import dev.tenon.io.internal.files.StoredFile;
import dev.tenon.io.internal.files.TaskFormat;
import dev.tenon.io.internal.typed.DecimalColumns;
import dev.tenon.io.internal.typed.RecordColumns;
import dev.tenon.spi.GeneratedSchema;
import java.util.List;

/** A record as Parquet. A piece has the row groups whose middle lies in its bytes. */
public record ParquetFormat<T>(
    GeneratedSchema<T> schema, boolean trustsStatistics, DecimalColumns decimals)
    implements TaskFormat<T> {
  @Override
  public String extensionFor(String name) {
    return ".parquet";
  }

  @Override
  public Source.Split<T> split(Input whole) {
    return piece(whole, new ByteRange(0, Long.MAX_VALUE, 0));
  }

  @Override
  public Source.Split<T> piece(Input whole, ByteRange range) {
    return new ParquetSplit<>(whole, schema, trustsStatistics, range, null);
  }

  @Override
  public List<List<ByteRange>> cut(List<StoredFile> files, long pieceBytes, Cluster cluster) {
    return files.stream()
        .map(file -> ByteRange.cover(file.input().size(), pieceBytes))
        .map(pieces -> pieces.size() > 1 ? pieces : List.<ByteRange>of())
        .toList();
  }

  @Override
  public FileSink<T> sink(Destination destination) {
    RecordColumns<T> columns = RecordColumns.inUtf8(schema, decimals);
    RowEncoder.Factory<T> encoders = out -> new ParquetEncoder<>(schema.name(), columns, out);
    return new FileSink<>(
        schema,
        destination,
        encoders.limitedBy(columns.limits()),
        StretchEncoder.of(columns),
        this);
  }
}

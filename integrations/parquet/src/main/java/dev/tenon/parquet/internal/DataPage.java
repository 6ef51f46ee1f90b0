package dev.tenon.parquet.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.parquet.CorruptDeltaByteArrays;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ValuesType;
import org.apache.parquet.column.values.RequiresPreviousReader;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.jspecify.annotations.Nullable;

/** A page of either version, taken apart into its levels and its values. */
final class DataPage {
  /** Of its levels, which stand for nulls too. */
  final int count;

  /** Each is null where the column has no such levels. */
  final @Nullable RunDecoder repetitions;

  final @Nullable RunDecoder definitions;
  final Encoding encoding;
  final ByteBuffer values;

  private final Pages.Page page;
  private final ColumnDescriptor column;
  private int position;

  DataPage(Pages.Page page, ColumnDescriptor column) {
    this.page = page;
    this.column = column;
    int mostRepeated = column.getMaxRepetitionLevel();
    int mostDefined = column.getMaxDefinitionLevel();
    DataPageHeaderV2 second = page.header().getData_page_header_v2();
    if (second == null) {
      DataPageHeader first = page.header().getData_page_header();
      count = first.getNum_values();
      encoding = Pages.encoding(first.getEncoding());
      repetitions = levels(mostRepeated, first.getRepetition_level_encoding());
      definitions = levels(mostDefined, first.getDefinition_level_encoding());
    } else {
      count = second.getNum_values();
      encoding = Pages.encoding(second.getEncoding());
      repetitions = runs(mostRepeated, second.getRepetition_levels_byte_length());
      definitions = runs(mostDefined, second.getDefinition_levels_byte_length());
    }
    if (count < 0) {
      throw new IllegalArgumentException("it has " + count + " values");
    }
    values = take(page.length() - position);
  }

  private @Nullable RunDecoder levels(int greatest, org.apache.parquet.format.Encoding stored) {
    if (greatest == 0) {
      return null;
    } else if (Pages.encoding(stored) == Encoding.RLE) {
      return runs(greatest, take(Integer.BYTES).getInt());
    }
    int width = BytesUtils.getWidthFromMaxInt(greatest);
    int length = Math.toIntExact(((long) count * width + Byte.SIZE - 1) / Byte.SIZE);
    return RunDecoder.ofOldBits(take(length), width);
  }

  private @Nullable RunDecoder runs(int greatest, int length) {
    ByteBuffer bytes = take(length);
    return greatest == 0 ? null : new RunDecoder(bytes, BytesUtils.getWidthFromMaxInt(greatest));
  }

  private ByteBuffer take(int length) {
    position += length;
    return page.part(position - length, position);
  }

  /** Its dictionary codes, which follow a byte for their width. */
  RunDecoder codes() {
    int width = values.hasRemaining() ? values.get(0) & 0xFF : 0;
    return new RunDecoder(
        page.part(page.length() - Math.max(0, values.limit() - 1), page.length()), width);
  }

  /** Parquet's own decoder of its values, given that of the page before and the file's writer. */
  ValuesReader decoder(@Nullable ValuesReader previous, @Nullable String writer)
      throws IOException {
    ValuesReader decoder = encoding.getValuesReader(column, ValuesType.VALUES);
    if (values.hasRemaining()) {
      decoder.initFromPage(count, ByteBufferInputStream.wrap(values.slice()));
    }
    if (decoder instanceof RequiresPreviousReader chained
        && previous != null
        && CorruptDeltaByteArrays.requiresSequentialReads(writer, encoding)) {
      chained.setPreviousReader(previous);
    }
    return decoder;
  }
}

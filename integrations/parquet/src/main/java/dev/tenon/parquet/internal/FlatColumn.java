package dev.tenon.parquet.internal;

import dev.tenon.internal.BatchBytes;
import dev.tenon.internal.format.Batches;
import dev.tenon.io.internal.typed.ColumnBatch;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.parquet.CorruptDeltaByteArrays;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ValuesType;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.values.RequiresPreviousReader;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.jspecify.annotations.Nullable;

/** Reads a column that has one value or none in each row, straight into a field of a batch. */
final class FlatColumn {
  private final ColumnDescriptor column;
  private final Leaf leaf;
  private final ColumnBatch.Field field;
  private final Pages pages;
  private final @Nullable String writer;
  private final @Nullable CodedValues dictionary;
  private final int[] present = new int[Batches.ROWS];
  private final PageBuffer buffer;

  // Of the current page.
  private int left;
  private long bytesPerValue;
  private @Nullable RunDecoder levels;
  private PageValues values = (first, count) -> {};
  private @Nullable ValuesReader decoder;

  FlatColumn(
      ColumnDescriptor column,
      Leaf leaf,
      ColumnBatch.Field field,
      Pages pages,
      PageBuffer buffer,
      @Nullable String writer)
      throws IOException {
    this.column = column;
    this.leaf = leaf;
    this.field = field;
    this.pages = pages;
    this.buffer = buffer;
    this.writer = writer;
    DictionaryPage entries = pages.dictionary();
    dictionary = entries == null ? null : new CodedValues(entries, column, leaf, field);
  }

  /** How many rows the next read may take: some of one page, and few if they are long. */
  int ready() throws IOException {
    while (left == 0) {
      // That encoding may keep a value of the page before.
      Pages.Page page =
          pages.next(decoder instanceof RequiresPreviousReader ? new PageBuffer() : buffer);
      try {
        start(page);
      } catch (RuntimeException e) {
        throw undecodable(e);
      }
    }
    return (int) Math.min(left, 1 + BatchBytes.LIMIT / Math.max(1, bytesPerValue));
  }

  /** In the current page. */
  long bytesPerValue() {
    return bytesPerValue;
  }

  void read(int first, int count) throws IOException {
    try {
      decode(first, count);
    } catch (EOFException | RuntimeException e) {
      throw undecodable(e);
    }
  }

  private IOException undecodable(Exception cause) {
    IOException failure = pages.damaged("is damaged: " + cause);
    failure.initCause(cause);
    return failure;
  }

  private void decode(int first, int count) throws IOException {
    left -= count;
    if (levels == null || levels.skipOnes(count)) {
      values.read(first, count);
      return;
    }
    levels.read(present, count);
    for (int from = 0; from < count; from++) {
      int to = from;
      while (to < count && present[to] != 0) {
        to++;
      }
      if (to > from) {
        values.read(first + from, to - from);
      }
      if (to < count) {
        field.set(first + to, field.convert(null));
      }
      from = to;
    }
  }

  private void start(Pages.Page page) throws IOException {
    DataPageHeader first = page.header().getData_page_header();
    DataPageHeaderV2 second = page.header().getData_page_header_v2();
    left = second == null ? first.getNum_values() : second.getNum_values();
    int start = second == null ? startLevels(page, first) : startLevels(page, second);
    if (left < 0) {
      throw pages.damaged("has an impossible size");
    }
    Encoding encoding = Pages.encoding(second == null ? first.getEncoding() : second.getEncoding());
    ByteBuffer stored = page.part(start, page.length());
    if (!encoding.usesDictionary()) {
      PageValues plain = encoding == Encoding.PLAIN ? PlainValues.of(stored, leaf, field) : null;
      values = plain == null ? decoded(stored, encoding) : plain;
    } else if (dictionary != null) {
      values = dictionary.of(stored);
    } else {
      throw pages.damaged("has no dictionary");
    }
    bytesPerValue = Math.max(values.bytesPerValue(), page.length() / Math.max(1, left));
  }

  /** Gives where the values start. */
  private int startLevels(Pages.Page page, DataPageHeader header) {
    if (column.getMaxDefinitionLevel() == 0) {
      return 0;
    } else if (Pages.encoding(header.getDefinition_level_encoding()) != Encoding.RLE) {
      int end = (left + Byte.SIZE - 1) / Byte.SIZE;
      levels = RunDecoder.ofOldBits(page.part(0, end));
      return end;
    }
    int end = Integer.BYTES + page.bytes().getInt(0);
    levels = new RunDecoder(page.part(Integer.BYTES, end), 1);
    return end;
  }

  private int startLevels(Pages.Page page, DataPageHeaderV2 header) {
    int from = header.getRepetition_levels_byte_length();
    int end = from + header.getDefinition_levels_byte_length();
    levels = column.getMaxDefinitionLevel() == 0 ? null : new RunDecoder(page.part(from, end), 1);
    return end;
  }

  /** Any other type or encoding, by Parquet's own decoders. */
  private PageValues decoded(ByteBuffer stored, Encoding encoding) throws IOException {
    ValuesReader next = encoding.getValuesReader(column, ValuesType.VALUES);
    if (stored.hasRemaining()) {
      next.initFromPage(left, ByteBufferInputStream.wrap(stored.slice()));
    }
    if (next instanceof RequiresPreviousReader chained
        && decoder != null
        && CorruptDeltaByteArrays.requiresSequentialReads(writer, encoding)) {
      chained.setPreviousReader(decoder);
    }
    decoder = next;
    return (first, count) -> {
      for (int row = first; row < first + count; row++) {
        field.set(row, field.convert(leaf.next(next)));
      }
    };
  }
}

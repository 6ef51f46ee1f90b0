package dev.tenon.parquet.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageWriter;
import org.apache.parquet.column.values.ValuesWriter;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridEncoder;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridValuesWriter;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/**
 * Makes the pages of one column in one row group. It starts with a dictionary, and goes on in the
 * plain encoding if that grows too large for how often its values repeat.
 */
final class ColumnWriter {
  /** As other writers have it. A reader can skip no less than a page. */
  private static final int ROWS_IN_A_PAGE = 20_000;

  private static final int FIRST_CAPACITY = 64;

  private final ColumnDescriptor column;
  private final PrimitiveTypeName type;
  private final int width;
  private final PageWriter pages;
  private final int pageBytes;
  private final int mostDictionaryBytes;
  private long codesInGroup;
  private final @Nullable ValuesWriter repetitions;
  private final @Nullable ValuesWriter definitions;
  private @Nullable DictionaryBuilder dictionary;
  private boolean isFirstPage = true;

  // Of the current page.
  private final GrowingBuffer plain = new GrowingBuffer();

  private PageStatistics statistics;
  private int[] codes = {};
  private int codeCount;
  private int levelCount;
  private int rowCount;

  ColumnWriter(ColumnDescriptor column, PageWriter pages, int pageBytes, int mostDictionaryBytes) {
    this.mostDictionaryBytes = mostDictionaryBytes;
    this.column = column;
    this.pages = pages;
    this.pageBytes = pageBytes;
    type = column.getPrimitiveType().getPrimitiveTypeName();
    width = Stretch.widthOf(column);
    repetitions = levels(column.getMaxRepetitionLevel(), pageBytes);
    definitions = levels(column.getMaxDefinitionLevel(), pageBytes);
    dictionary = type == PrimitiveTypeName.BOOLEAN ? null : new DictionaryBuilder(width);
    statistics = new PageStatistics(column);
  }

  private static @Nullable ValuesWriter levels(int greatest, int pageBytes) {
    return greatest == 0
        ? null
        : new RunLengthBitPackingHybridValuesWriter(
            BytesUtils.getWidthFromMaxInt(greatest),
            FIRST_CAPACITY,
            pageBytes,
            HeapByteBufferAllocator.getInstance());
  }

  /** Takes the {@link Stretch} of so many rows that comes next in a buffer around a whole array. */
  @SuppressWarnings("ByteBufferBackingArray")
  void write(ByteBuffer in, int rows) throws IOException {
    int levels = in.getInt();
    int count = in.getInt();
    int length = in.getInt();
    for (int i = 0; definitions != null && i < levels; i++) {
      int repetition = in.get() & 0xFF;
      if (repetitions != null) {
        repetitions.writeInteger(repetition);
      }
      definitions.writeInteger(in.get() & 0xFF);
    }
    if (dictionary == null) {
      plain.put(in.array(), in.position(), length);
      for (int i = 0, at = in.position(); i < count; i++, at = Stretch.endOf(in, at, width)) {
        statistics.add(in, at);
      }
    } else {
      addCodes(in, count, dictionary);
    }
    in.position(in.position() + length);
    statistics.addNulls(levels - count);
    levelCount += levels;
    rowCount += rows;
    endPageIfFull();
  }

  @SuppressWarnings("ByteBufferBackingArray")
  private void addCodes(ByteBuffer in, int count, DictionaryBuilder entries) {
    if (codes.length < codeCount + count) {
      codes = Arrays.copyOf(codes, Math.max(codeCount + count, codes.length + codes.length / 2));
    }
    entries.encode(in.array(), in.position(), count, codes, codeCount);
    codeCount += count;
    codesInGroup += count;
  }

  /** Each distinct value counts once. */
  private void addCodesToStatistics(DictionaryBuilder entries) {
    long[] seen = new long[entries.size() / Long.SIZE + 1];
    for (int i = 0; i < codeCount; i++) {
      seen[codes[i] >>> 6] |= 1L << codes[i];
    }
    ByteBuffer values = entries.entries();
    BitSet.valueOf(seen).stream().forEach(code -> statistics.add(values, entries.startOf(code)));
  }

  /** About how many bytes the row group has of it. */
  long bufferedBytes() {
    return pages.getMemSize() + bytesInPage() + (dictionary == null ? 0 : dictionary.bytes());
  }

  private long bytesInPage() {
    return plain.size()
        + (long) Integer.BYTES * codeCount
        + (repetitions == null ? 0 : repetitions.getBufferedSize())
        + (definitions == null ? 0 : definitions.getBufferedSize());
  }

  private void endPageIfFull() throws IOException {
    boolean outgrown = dictionary != null && isTooLarge(dictionary);
    if (outgrown || rowCount >= ROWS_IN_A_PAGE || bytesInPage() >= pageBytes) {
      endPage();
    }
    if (outgrown) {
      endDictionary();
    }
  }

  /** It may outgrow a page while it saves half of the values. */
  private boolean isTooLarge(DictionaryBuilder entries) {
    return entries.bytes()
        >= (2L * entries.size() <= codesInGroup ? mostDictionaryBytes : pageBytes);
  }

  void finish() throws IOException {
    if (levelCount > 0) {
      endPage();
    }
    endDictionary();
  }

  private void endPage() throws IOException {
    if (dictionary != null) {
      addCodesToStatistics(dictionary);
    }
    if (dictionary != null && isFirstPage && dictionary.size() >= codeCount - codeCount / 20) {
      for (int i = 0; i < codeCount; i++) {
        dictionary.copy(codes[i], plain);
      }
      dictionary = null;
    }
    BytesInput values = dictionary == null ? plainValues() : packedCodes(dictionary.size());
    pages.writePage(
        BytesInput.concat(bytesOf(repetitions), bytesOf(definitions), values),
        levelCount,
        rowCount,
        statistics.finish(),
        Encoding.RLE,
        Encoding.RLE,
        dictionary == null ? Encoding.PLAIN : Encoding.RLE_DICTIONARY);
    if (repetitions != null) {
      repetitions.reset();
    }
    if (definitions != null) {
      definitions.reset();
    }
    statistics = new PageStatistics(column);

    isFirstPage = false;
    codeCount = 0;
    levelCount = 0;
    rowCount = 0;
  }

  private static BytesInput bytesOf(@Nullable ValuesWriter levels) {
    return levels == null ? BytesInput.empty() : levels.getBytes();
  }

  private BytesInput plainValues() {
    ByteBuffer values = plain.take();
    if (type != PrimitiveTypeName.BOOLEAN) {
      return BytesInput.from(values);
    }
    byte[] bits = new byte[(values.limit() + Byte.SIZE - 1) / Byte.SIZE];
    for (int i = 0; i < values.limit(); i++) {
      bits[i / Byte.SIZE] |= (byte) (values.get(i) << (i % Byte.SIZE));
    }
    return BytesInput.from(bits);
  }

  private BytesInput packedCodes(int entries) throws IOException {
    int bits = Math.max(1, BytesUtils.getWidthFromMaxInt(entries - 1));
    int capacity = FIRST_CAPACITY + codeCount / Byte.SIZE * bits;
    // It is not closed, as it holds just arrays in the heap, which its bytes still need.
    RunLengthBitPackingHybridEncoder runs =
        new RunLengthBitPackingHybridEncoder(
            bits, capacity, capacity, HeapByteBufferAllocator.getInstance());
    for (int i = 0; i < codeCount; i++) {
      runs.writeInt(codes[i]);
    }
    return BytesInput.concat(BytesInput.from(new byte[] {(byte) bits}), runs.toBytes());
  }

  private void endDictionary() throws IOException {
    if (dictionary != null) {
      pages.writeDictionaryPage(
          new DictionaryPage(
              BytesInput.from(dictionary.take()), dictionary.size(), Encoding.PLAIN));
      dictionary = null;
    }
  }
}

package dev.tenon.parquet.internal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageWriter;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.column.values.ValuesWriter;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridEncoder;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridValuesWriter;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/**
 * Makes the pages of one column. In each row group it starts with a dictionary, and goes on in the
 * plain encoding if that outgrows a page, or if next to no value repeats.
 */
abstract class ColumnWriter {
  /** As other writers have it. A reader can skip no less than a page. */
  private static final int MOST_ROWS_IN_A_PAGE = 20_000;

  private static final int FIRST_CAPACITY = 64;

  final ColumnDescriptor column;

  /** The entries of the dictionary, or else the values of the page, in the plain encoding. */
  private ByteBuffer plain = ByteBuffer.allocate(FIRST_CAPACITY).order(ByteOrder.LITTLE_ENDIAN);

  private final int pageBytes;
  private final @Nullable ValuesWriter repetitions;
  private final @Nullable ValuesWriter definitions;

  // Of the current row group.
  private @Nullable PageWriter pages;
  private int pageCount;
  boolean isCoded;
  private int entryCount;

  /** For each entry, one more than the number of the last page that had it. */
  private int[] lastPages = new int[FIRST_CAPACITY];

  // Of the current page.
  Statistics<?> statistics;
  private int[] codes = new int[FIRST_CAPACITY];
  private int codeCount;
  private int levelCount;
  private int rowCount;

  ColumnWriter(ColumnDescriptor column, int pageBytes) {
    this.column = column;
    this.pageBytes = pageBytes;
    repetitions = levels(column.getMaxRepetitionLevel(), pageBytes);
    definitions = levels(column.getMaxDefinitionLevel(), pageBytes);
    statistics = Statistics.createStats(column.getPrimitiveType());
  }

  static ColumnWriter of(ColumnDescriptor column, int pageBytes) {
    PrimitiveTypeName type = column.getPrimitiveType().getPrimitiveTypeName();
    return type == PrimitiveTypeName.BINARY || type == PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY
        ? new BinaryWriter(column, pageBytes)
        : new NumberWriter(column, pageBytes);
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

  /** Takes a value that is present, by {@link #addCode} or into {@link #room}. */
  abstract void add(Object value);

  /** Adds the values that it has held back. */
  void addWaiting() {}

  /** Forgets the dictionary. */
  abstract void clearEntries();

  /** Where an entry of the dictionary ends that starts at an index. */
  abstract int endOfEntry(ByteBuffer entries, int start);

  /** The values of a page as they are stored, from what was put into {@link #room}. */
  BytesInput encoded(ByteBuffer values) {
    return BytesInput.from(values);
  }

  void startRowGroup(PageWriter pages) {
    this.pages = pages;
    pageCount = 0;
    isCoded = column.getPrimitiveType().getPrimitiveTypeName() != PrimitiveTypeName.BOOLEAN;
  }

  final void write(@Nullable Object value, int repetition, int definition) {
    if (repetitions != null) {
      repetitions.writeInteger(repetition);
    }
    if (definitions != null) {
      definitions.writeInteger(definition);
    }
    levelCount++;
    rowCount += repetition == 0 ? 1 : 0;
    if (value == null) {
      statistics.incrementNumNulls();
    } else {
      add(value);
    }
  }

  /** Counts a row of a column that has no levels. */
  final void countRow() {
    levelCount++;
    rowCount++;
  }

  /** The buffer for a plain value or a new entry of so many bytes. */
  final ByteBuffer room(int bytes) {
    if (plain.remaining() < bytes) {
      int capacity =
          Math.max(Math.addExact(plain.position(), bytes), plain.capacity() + plain.capacity() / 2);
      plain = ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN).put(plain.flip());
    }
    return plain;
  }

  /** The code of the entry that has just been put into {@link #room}. */
  final int newCode() {
    if (entryCount == lastPages.length) {
      lastPages = Arrays.copyOf(lastPages, 2 * entryCount);
    }
    lastPages[entryCount] = 0;
    return entryCount++;
  }

  /** Says whether the page's statistics have yet to hear of this entry. */
  final boolean addCode(int code) {
    if (codeCount == codes.length) {
      codes = Arrays.copyOf(codes, 2 * codeCount);
    }
    codes[codeCount++] = code;
    boolean isNew = lastPages[code] <= pageCount;
    lastPages[code] = pageCount + 1;
    return isNew;
  }

  /** About how many bytes the row group has of it. */
  final long bufferedBytes() {
    return requireNonNull(pages).getMemSize()
        + plain.position()
        + (long) Integer.BYTES * codeCount
        + levelBytes();
  }

  private long levelBytes() {
    return (repetitions == null ? 0 : repetitions.getBufferedSize())
        + (definitions == null ? 0 : definitions.getBufferedSize());
  }

  /** Called between rows. */
  final void endPageIfFull() throws IOException {
    addWaiting();
    if (rowCount >= MOST_ROWS_IN_A_PAGE
        || plain.position() >= pageBytes
        || (long) Integer.BYTES * codeCount + levelBytes() >= pageBytes) {
      endPage();
      if (isCoded && plain.position() >= pageBytes) {
        endDictionary();
      }
    }
  }

  final void endRowGroup() throws IOException {
    addWaiting();
    if (levelCount > 0) {
      endPage();
    }
    if (isCoded) {
      endDictionary();
    }
    pages = null;
  }

  private void endPage() throws IOException {
    if (isCoded && pageCount == 0 && entryCount >= codeCount - codeCount / 20) {
      replaceCodes();
    }
    requireNonNull(pages)
        .writePage(
            BytesInput.concat(
                bytesOf(repetitions),
                bytesOf(definitions),
                isCoded ? packedCodes() : encoded(plain.flip())),
            levelCount,
            rowCount,
            statistics,
            Encoding.RLE,
            Encoding.RLE,
            isCoded ? Encoding.RLE_DICTIONARY : Encoding.PLAIN);
    if (repetitions != null) {
      repetitions.reset();
    }
    if (definitions != null) {
      definitions.reset();
    }
    if (!isCoded) {
      plain.clear();
    }
    statistics = Statistics.createStats(column.getPrimitiveType());
    pageCount++;
    codeCount = 0;
    levelCount = 0;
    rowCount = 0;
  }

  private static BytesInput bytesOf(@Nullable ValuesWriter levels) {
    return levels == null ? BytesInput.empty() : levels.getBytes();
  }

  private BytesInput packedCodes() throws IOException {
    int width = Math.max(1, BytesUtils.getWidthFromMaxInt(entryCount - 1));
    // It holds nothing but arrays in the heap, which its bytes still need.
    RunLengthBitPackingHybridEncoder runs =
        new RunLengthBitPackingHybridEncoder(
            width,
            FIRST_CAPACITY + codeCount * width / Byte.SIZE,
            Integer.MAX_VALUE,
            HeapByteBufferAllocator.getInstance());
    for (int i = 0; i < codeCount; i++) {
      runs.writeInt(codes[i]);
    }
    return BytesInput.concat(BytesInput.from(new byte[] {(byte) width}), runs.toBytes());
  }

  /** Turns the first page into a plain one. */
  private void replaceCodes() {
    ByteBuffer entries = plain;
    int[] starts = new int[entryCount + 1];
    for (int code = 0; code < entryCount; code++) {
      starts[code + 1] = endOfEntry(entries, starts[code]);
    }
    if (entryCount < codeCount) {
      plain = ByteBuffer.allocate(entries.position()).order(ByteOrder.LITTLE_ENDIAN);
      for (int i = 0; i < codeCount; i++) {
        int length = starts[codes[i] + 1] - starts[codes[i]];
        room(length).put(entries.slice(starts[codes[i]], length));
      }
    }
    stopCoding();
  }

  private void endDictionary() throws IOException {
    requireNonNull(pages)
        .writeDictionaryPage(
            new DictionaryPage(BytesInput.from(plain.flip()), entryCount, Encoding.PLAIN));
    plain.clear();
    stopCoding();
  }

  private void stopCoding() {
    isCoded = false;
    entryCount = 0;
    clearEntries();
  }
}

package dev.tenon.parquet.internal;

import static java.util.Objects.requireNonNull;

import dev.tenon.FieldType;
import dev.tenon.internal.BatchBytes;
import dev.tenon.internal.format.Batches;
import dev.tenon.io.internal.typed.ColumnBatch;
import dev.tenon.spi.DeferredColumn;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.schema.PrimitiveType;
import org.jspecify.annotations.Nullable;

/**
 * Reads a column that has one value or none in each row, straight into a field of a batch. It moves
 * through its pages a stretch of rows at a time, and stores all of those or just some.
 */
final class FlatColumn implements DeferredColumn {
  /** With fewer rows for each entry, a dictionary saves no tests. */
  private static final int LEAST_ROWS_PER_CODE = 4;

  private final ColumnDescriptor column;
  private final Leaf leaf;
  private final ColumnBatch.Field field;
  private final Pages pages;
  private final @Nullable String writer;
  private final @Nullable CodedValues dictionary;
  private final @Nullable NumberField numbers;
  private final Scratch scratch;

  /** For the stretch's values: their codes, or where their texts start. */
  private final int[] entries = new int[Batches.ROWS];

  private final PageBuffer buffer;

  // Of the current page.
  private int left;
  private long bytesPerValue;
  private @Nullable RunDecoder levels;
  private @Nullable PageValues values;
  private @Nullable ValuesReader decoder;

  // Of the current stretch.
  private int first;
  private int length;
  private boolean hasNulls;

  /** If it has nulls: for each row, its index among the values, or -1. */
  private int[] places = {};

  private int[] rowCodes = {};

  FlatColumn(
      ColumnDescriptor column,
      Leaf leaf,
      ColumnBatch.Field field,
      Pages pages,
      PageBuffer buffer,
      Scratch scratch,
      @Nullable String writer)
      throws IOException {
    this.scratch = scratch;
    numbers = NumberField.of(leaf, field);
    this.column = column;
    this.leaf = leaf;
    this.field = field;
    this.pages = pages;
    this.buffer = buffer;
    this.writer = writer;
    DictionaryPage page = pages.dictionary();
    try {
      dictionary =
          page == null ? null : new CodedValues(page, column, leaf, field, entries, scratch);
    } catch (EOFException e) {
      throw pages.undecodable(e);
    }
  }

  /** How many rows the next read may take: some of one page, and few if they are long. */
  int ready() throws IOException {
    while (left == 0) {
      Pages.Page page = pages.next(buffer, decoder);
      try {
        start(page);
      } catch (RuntimeException e) {
        throw pages.undecodable(e);
      }
    }
    return (int) Math.min(left, 1 + BatchBytes.LIMIT / Math.max(1, bytesPerValue));
  }

  /** In the current page. */
  long bytesPerValue() {
    return bytesPerValue;
  }

  /** Moves on to so many rows, which go into the batch from one of its rows on. */
  void advance(int first, int count) throws IOException {
    this.first = first;
    length = count;
    left -= count;
    try {
      int present = levels == null || levels.skipOnes(count) ? count : readLevels(levels);
      hasNulls = present < count;
      requireNonNull(values).advance(present);
    } catch (EOFException | RuntimeException e) {
      throw pages.undecodable(e);
    }
  }

  private int readLevels(RunDecoder levels) throws EOFException {
    places = places.length == 0 ? new int[Batches.ROWS] : places;
    levels.read(places, length);
    int present = 0;
    for (int i = 0; i < length; i++) {
      int isThere = places[i] == 0 ? 0 : 1;
      places[i] = present | (isThere - 1);
      present += isThere;
    }
    return present;
  }

  /** Whether one of those rows may be bad. */
  boolean canFail() {
    return requireNonNull(values).canFail() || (hasNulls && !field.isOptional());
  }

  /** Stores all of them. */
  void loadAll() throws IOException {
    try {
      store(scratch.ascending, length);
    } catch (RuntimeException e) {
      throw pages.undecodable(e);
    }
  }

  /** Leaves them to the stage, which is for a stretch that starts a batch. */
  void defer() {
    field.defer(this);
  }

  @Override
  public void load(int[] rows, int count) {
    store(rows, count);
  }

  /** Stores some rows, by their indexes in the stretch. */
  private void store(int[] offsets, int count) {
    if (first == 0 && !hasNulls) {
      requireNonNull(values).store(offsets, offsets, count);
      return;
    }
    int present = 0;
    for (int i = 0; i < count; i++) {
      int index = hasNulls ? places[offsets[i]] : offsets[i];
      if (index < 0) {
        field.set(first + offsets[i], field.convert(null));
      } else {
        scratch.indexes[present] = index;
        scratch.rows[present++] = first + offsets[i];
      }
    }
    requireNonNull(values).store(scratch.indexes, scratch.rows, present);
  }

  /** Null has the last. */
  @Override
  public int codeCount() {
    return values instanceof CodedValues coded
            && coded.size <= pages.valueCount() / LEAST_ROWS_PER_CODE
        ? coded.size + 1
        : 0;
  }

  @Override
  public int[] codes() {
    if (!hasNulls) {
      return entries;
    }
    rowCodes = rowCodes.length == 0 ? new int[Batches.ROWS] : rowCodes;
    int ofNull = codeCount() - 1;
    for (int i = 0; i < length; i++) {
      rowCodes[i] = places[i] < 0 ? ofNull : entries[places[i]];
    }
    return rowCodes;
  }

  private void start(Pages.Page stored) throws IOException {
    DataPage page = new DataPage(stored, column);
    left = page.count;
    levels = page.definitions;
    if (!page.encoding.usesDictionary()) {
      PageValues plain = page.encoding == Encoding.PLAIN ? plain(page.values) : null;
      values = plain == null ? decoded(page) : plain;
    } else if (dictionary != null) {
      dictionary.start(page.codes());
      values = dictionary;
    } else {
      throw pages.damaged("has no dictionary");
    }
    bytesPerValue = Math.max(values.bytesPerValue(), stored.length() / Math.max(1, left));
  }

  /** Null unless it is one of the commonest columns, which have loops of their own. */
  private @Nullable PageValues plain(ByteBuffer stored) {
    if (numbers != null) {
      return new PlainNumberValues(stored, numbers, scratch.numbers);
    }
    boolean isText =
        field.type() == FieldType.Scalar.STRING
            && leaf.column().getPrimitiveTypeName() == PrimitiveType.PrimitiveTypeName.BINARY;
    return isText && field.takesAsStored() && stored.hasArray()
        ? new PlainTextValues(stored, (Object[]) field.array(), entries)
        : null;
  }

  private PageValues decoded(DataPage page) throws IOException {
    decoder = page.decoder(decoder, writer);
    return new DecodedValues(decoder, leaf, field, numbers, scratch);
  }
}

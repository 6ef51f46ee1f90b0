package dev.tenon.io.internal.table;

import static dev.tenon.spi.CodedGroups.NO_CODE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.spi.DeferredColumn;
import org.jspecify.annotations.Nullable;

/**
 * The texts that a stage groups by, as the codes of a dictionary, so that most rows find their
 * groups with no {@code String} touched. A row that has no code has its value in the batch.
 */
final class CodedCells implements DeferredColumn {
  /** A dictionary with more texts has outgrown the processor's cache. */
  private static final int CACHED_TEXTS = 1 << 12;

  private final TextDictionary dictionary = new TextDictionary();
  private final long mostBytes;
  private final @Nullable Object[] values;
  private final int[] codes;
  private final long[] firsts;
  private final long[] seconds;
  private long repeats;

  /** What was read ahead, so that the compiler cannot drop the reads. */
  long touched;

  /** For a batch's array of the field. */
  CodedCells(@Nullable Object[] values, long mostBytes) {
    this.values = values;
    this.mostBytes = mostBytes;
    codes = new int[values.length];
    firsts = new long[values.length];
    seconds = new long[values.length];
  }

  /**
   * Whether all the column's texts are likely to fit. A dictionary of only some would cost more
   * than it saves. Of {@code n} texts in random order, the first {@code k} come with about {@code k
   * * k / 2n} repeats, which tells a hopeless column early.
   */
  boolean mayFit() {
    long size = dictionary.size();
    return dictionary.bytes() < mostBytes
        && (size < CACHED_TEXTS || size * dictionary.bytes() / mostBytes <= 2 * repeats);
  }

  /** Looks up a column's cells of some rows, each for its own index plus a shift. */
  void find(CellBlock block, int column, int from, int to, int shift) {
    hash(block, column, from, to);
    if (dictionary.size() > CACHED_TEXTS) {
      touched += dictionary.touch(firsts, seconds, to - from);
    }
    findHashed(block, column, from, to, shift);
  }

  private void hash(CellBlock block, int column, int from, int to) {
    for (int row = from; row < to; row++) {
      int cell = block.firstCells[row] + column;
      int start = block.starts[cell];
      // One length stands for all that are too long to be there.
      int length = Math.min(block.ends[cell] - start, TextDictionary.MAX_LENGTH + 1);
      firsts[row - from] = TextDictionary.first(block.bytes, start, length);
      seconds[row - from] = TextDictionary.second(block.bytes, start, length);
    }
  }

  private void findHashed(CellBlock block, int column, int from, int to, int shift) {
    int found = 0;
    for (int row = from; row < to; row++) {
      int start = block.starts[block.firstCells[row] + column];
      int code = dictionary.find(firsts[row - from], seconds[row - from], block.bytes, start);
      codes[row + shift] = code;
      found += code == NO_CODE ? 0 : 1;
    }
    repeats += found;
  }

  /** The first of some rows that has no code, or else the end. */
  int firstUncoded(int from, int to) {
    int row = from;
    while (row < to && codes[row] != NO_CODE) {
      row++;
    }
    return row;
  }

  /** Stores a row's text, which is not absent, by a code if it can have one. */
  void store(int row, byte[] text, int offset, int length) {
    boolean mayHaveCode = length <= TextDictionary.MAX_LENGTH;
    codes[row] = mayHaveCode ? dictionary.find(text, offset, length) : NO_CODE;
    if (codes[row] != NO_CODE) {
      repeats++;
    } else {
      String value = new String(text, offset, length, UTF_8);
      values[row] = value;
      codes[row] = mayHaveCode ? dictionary.add(text, offset, length, value) : NO_CODE;
    }
  }

  /** Says that a row has its value in the batch. */
  void clear(int row) {
    codes[row] = NO_CODE;
  }

  void move(int from, int to) {
    codes[to] = codes[from];
  }

  @Override
  public void load(int[] rows, int count) {
    for (int i = 0; i < count; i++) {
      int code = codes[rows[i]];
      if (code != NO_CODE) {
        values[rows[i]] = dictionary.value(code);
      }
    }
  }

  @Override
  public int codeCount() {
    return dictionary.capacity();
  }

  @Override
  public int[] codes() {
    return codes;
  }

  @Override
  public boolean codesEveryRow() {
    return false;
  }
}

package dev.tenon.parquet.internal;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.format.Batches;
import java.io.EOFException;
import java.io.IOException;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.values.ValuesReader;
import org.jspecify.annotations.Nullable;

/**
 * Goes through a column inside a struct, a list or a map. It is at an entry: a value or a null,
 * with its two levels. Those are decoded many at a time, and a dictionary's entries once.
 */
final class LeafCursor {
  private final ColumnDescriptor column;
  private final int defined;
  private final Leaf leaf;
  private final Pages pages;
  private final @Nullable String writer;
  private final PageBuffer buffer = new PageBuffer();
  private final @Nullable Dictionary dictionary;
  private final @Nullable Object[] decoded;
  private long leftInChunk;

  // Of the current page.
  private @Nullable DataPage page;
  private int leftInPage;
  private @Nullable RunDecoder codeRuns;
  private @Nullable ValuesReader decoder;

  // Of the entries that have been decoded.
  private final int[] repetitions = new int[Batches.ROWS];
  private final int[] definitions = new int[Batches.ROWS];
  private final int[] codes = new int[Batches.ROWS];
  private int entry;
  private int entries;
  private int nextCode;

  LeafCursor(ColumnDescriptor column, Leaf leaf, Pages pages, @Nullable String writer)
      throws IOException {
    this.column = column;
    this.leaf = leaf;
    this.pages = pages;
    this.writer = writer;
    defined = column.getMaxDefinitionLevel();
    leftInChunk = pages.valueCount();
    DictionaryPage stored = leftInChunk == 0 ? null : pages.dictionary();
    try {
      dictionary = stored == null ? null : stored.getEncoding().initDictionary(column, stored);
    } catch (EOFException | RuntimeException e) {
      throw pages.undecodable(e);
    }
    decoded = new Object[dictionary == null ? 0 : dictionary.getMaxId() + 1];
  }

  /** How many of the optional and repeated fields around the entry are there. */
  int definition() throws IOException {
    if (entry == entries) {
      decodeLevels();
    }
    return definitions[entry];
  }

  /** The depth of the list that the entry goes on with; 0 at a new row, and at the end. */
  int repetition() throws IOException {
    if (entry == entries) {
      if (leftInChunk <= 0) {
        return 0;
      }
      decodeLevels();
    }
    return repetitions[entry];
  }

  /** Gives the entry's value, and moves on. */
  @Nullable Object take() throws IOException {
    boolean isThere = definition() == defined;
    entry++;
    try {
      if (!isThere) {
        return null;
      }
      return codeRuns == null ? leaf.next(requireNonNull(decoder)) : entryOf(codes[nextCode++]);
    } catch (RuntimeException e) {
      throw pages.undecodable(e);
    }
  }

  private Object entryOf(int code) {
    Object value = decoded[code];
    if (value == null) {
      value = leaf.entry(requireNonNull(dictionary), code);
      // Arrays can be changed, so rows must not share them.
      decoded[code] = value instanceof byte[] ? null : value;
    }
    return value;
  }

  private void decodeLevels() throws IOException {
    if (leftInChunk <= 0) {
      throw pages.undecodable(new EOFException("the column ends before its row group"));
    }
    try {
      DataPage current = page == null || leftInPage == 0 ? nextPage() : page;
      entry = 0;
      entries = Math.min(leftInPage, definitions.length);
      leftInPage -= entries;
      leftInChunk -= entries;
      if (current.repetitions != null) {
        current.repetitions.read(repetitions, entries);
      }
      if (current.definitions != null) {
        current.definitions.read(definitions, entries);
      }
      if (codeRuns != null) {
        codeRuns.read(codes, valueCount());
        nextCode = 0;
      }
    } catch (EOFException | RuntimeException e) {
      throw pages.undecodable(e);
    }
  }

  private int valueCount() {
    int count = 0;
    for (int i = 0; i < entries; i++) {
      count += definitions[i] == defined ? 1 : 0;
    }
    return count;
  }

  private DataPage nextPage() throws IOException {
    DataPage next = new DataPage(pages.next(buffer, decoder), column);
    page = next;
    leftInPage = next.count;
    if (!next.encoding.usesDictionary()) {
      codeRuns = null;
      decoder = next.decoder(decoder, writer);
    } else if (dictionary != null) {
      codeRuns = next.codes();
    } else {
      throw pages.damaged("has no dictionary");
    }
    return next;
  }
}

package dev.tenon.io.internal.files;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Where the rows of a text file start. A row may span lines. */
public interface TextRows {
  /** What {@link #unfinishedLine} gives for text that cannot be read at all. */
  long BROKEN = -1;

  /** The rows of an input that has been cut before, and so must have some to cut. */
  static <R extends TextRows> R stillThere(@Nullable R rows, Input whole) {
    if (rows == null) {
      throw whole.error(0, "it changed while it was being read", null);
    }
    return rows;
  }

  TextFile file();

  long firstRow() throws IOException;

  /** Picks a line, at or after a given one, on which a row is likely to start. */
  default long likelyStart(long lineStart) throws IOException {
    return lineStart;
  }

  /**
   * For text with quotes that starts with a row: the line, from 1, of a last row that goes on past
   * the text's end; 0 if there is none; or {@link #BROKEN}.
   */
  default long unfinishedLine(long from, long to) throws IOException {
    return 0;
  }

  /** A guess at the first row that starts at or after any byte. */
  default long guessAt(long offset) throws IOException {
    return likelyStart(file().after(offset - 1, 1));
  }
}

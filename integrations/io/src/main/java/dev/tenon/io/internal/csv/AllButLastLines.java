package dev.tenon.io.internal.csv;

import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.table.CellBlock;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

/**
 * UTF-8 without its last few lines that show something, and what follows them. It goes by lines and
 * not by rows, as a closing line need not be CSV.
 */
final class AllButLastLines extends InputStream {
  private static final int MOST_HELD_BYTES = 16 << 20;

  private final Input input;
  private final InputStream in;
  private final int count;
  private final CsvDialect dialect;

  /** Where the last such lines start, counted from the start of the text. */
  private final Queue<Long> starts = new ArrayDeque<>();

  private byte[] held = new byte[Tokenizer.BUFFER_BYTES];
  private int position;
  private int limit;

  /** How many bytes came before those that are held. */
  private long offset;

  private long lineStart;
  private boolean isLineKnown;

  AllButLastLines(Input input, InputStream in, int count, CsvDialect dialect) {
    this.input = input;
    this.in = in;
    this.count = count;
    this.dialect = dialect;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] into, int from, int length) throws IOException {
    while (ready() == 0) {
      if (!readMore()) {
        return -1;
      }
    }
    int given = Math.min(length, ready());
    System.arraycopy(held, position, into, from, given);
    position += given;
    return given;
  }

  private int ready() {
    return starts.isEmpty() ? 0 : (int) (starts.element() - offset) - position;
  }

  private boolean readMore() throws IOException {
    System.arraycopy(held, position, held, 0, limit - position);
    offset += position;
    limit -= position;
    position = 0;
    if (limit == MOST_HELD_BYTES) {
      throw input.error(
          0,
          "skipLast holds lines back, and some are longer than the limit of "
              + MOST_HELD_BYTES
              + " bytes",
          null);
    } else if (limit == held.length) {
      held = Arrays.copyOf(held, 2 * limit);
    }
    int read = in.read(held, limit, held.length - limit);
    for (int end = limit + read; limit < end; limit++) {
      note(held[limit], offset + limit);
    }
    return read >= 0;
  }

  private void note(byte next, long at) {
    if (next == '\n' || next == '\r') {
      lineStart = at + 1;
      isLineKnown = false;
    } else if (!isLineKnown && CellBlock.shows(next) && next != dialect.separator()) {
      isLineKnown = true;
      if (at > lineStart || next != dialect.comment()) {
        starts.add(lineStart);
      }
      if (starts.size() > count) {
        starts.remove();
      }
    }
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}

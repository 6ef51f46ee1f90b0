package dev.tenon.io.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.format.RejectsLayout;
import dev.tenon.internal.format.Rereadable;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.BiPredicate;
import org.apache.commons.io.output.UnsynchronizedByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/** Finds the records of a text by their lines, and gives them as they stand there. */
public final class LineCursor implements Rereadable.Cursor {
  private static final long MOST_BYTES = Math.min(1 << 28, Runtime.getRuntime().maxMemory() / 16);

  private final InputStream utf8;
  private final RejectsLayout layout;
  private final BiPredicate<CharSequence, String> goesOn;
  private final byte[] buffer = new byte[1 << 16];
  private final UnsynchronizedByteArrayOutputStream taken =
      UnsynchronizedByteArrayOutputStream.builder().get();
  private int position;
  private int limit;
  private long line;

  /** For a whole text with a record on each line. */
  public LineCursor(InputStream utf8, RejectsLayout layout) {
    this(utf8, 1, layout, (record, lastLine) -> false);
  }

  /**
   * For any other.
   *
   * @param goesOn given a record so far and the last of its lines, says whether it has more
   */
  public LineCursor(
      InputStream utf8,
      long firstLine,
      RejectsLayout layout,
      BiPredicate<CharSequence, String> goesOn) {
    this.utf8 = utf8;
    this.layout = layout;
    this.goesOn = goesOn;
    line = firstLine;
  }

  @Override
  public Rereadable.@Nullable Raw from(long wanted) throws IOException {
    while (line < wanted && hasMore()) {
      passLine(false);
    }
    if (!hasMore()) {
      return null;
    }
    long first = line;
    StringBuilder record = new StringBuilder();
    String last;
    do {
      taken.reset();
      passLine(true);
      last = taken.toString(UTF_8);
      record.append(last);
    } while (goesOn.test(record, last) && hasMore());
    int end =
        record.length()
            - (last.endsWith("\r\n") ? 2 : last.endsWith("\n") || last.endsWith("\r") ? 1 : 0);
    return new Rereadable.Raw(first, record.substring(0, end));
  }

  private void passLine(boolean takes) throws IOException {
    line++;
    while (hasMore()) {
      int end = position;
      while (end < limit && buffer[end] != '\n' && buffer[end] != '\r') {
        end++;
      }
      boolean ends = end < limit;
      boolean isReturn = ends && buffer[end] == '\r';
      pass(ends ? end + 1 : end, takes);
      if (isReturn && hasMore() && buffer[position] == '\n') {
        pass(position + 1, takes);
      }
      if (ends) {
        return;
      }
    }
  }

  private void pass(int end, boolean takes) throws IOException {
    if (takes) {
      taken.write(buffer, position, end - position);
      if (taken.size() > MOST_BYTES) {
        throw new IOException("it is longer than the limit of " + MOST_BYTES + " bytes");
      }
    }
    position = end;
  }

  private boolean hasMore() throws IOException {
    if (position == limit) {
      limit = Math.max(0, utf8.read(buffer));
      position = 0;
    }
    return position < limit;
  }

  @Override
  public RejectsLayout layout() {
    return layout;
  }

  @Override
  public void close() throws IOException {
    utf8.close();
  }
}

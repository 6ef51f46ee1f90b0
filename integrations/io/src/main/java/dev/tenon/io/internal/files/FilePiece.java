package dev.tenon.io.internal.files;

import dev.tenon.TenonException;
import dev.tenon.internal.format.Divisible;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whole lines of a file, for one thread to read. Thread-safe.
 *
 * <p>A row may span lines, and then only reading from the start tells where one begins. So a piece
 * starts on a guess, and the piece before it either confirms that or hands its unfinished row over.
 */
public final class FilePiece implements Divisible.Piece {
  private static final long UNKNOWN = -1;

  private final TextFile file;
  private final long roughStart;
  private final @Nullable TextRows guesser;
  private final @Nullable FilePiece next;
  private long guess = UNKNOWN;
  private long handedOver = UNKNOWN;
  private long openedAt = UNKNOWN;

  /** The first piece has no guesser, as its start is known. */
  private FilePiece(
      TextFile file, long roughStart, @Nullable TextRows guesser, @Nullable FilePiece next) {
    this.file = file;
    this.roughStart = roughStart;
    this.guesser = guesser;
    this.next = next;
  }

  /** Cuts a file into pieces, from the start of its first row. */
  public static List<FilePiece> cut(TextRows rows, int count) throws IOException {
    TextFile file = rows.file();
    long firstRow = rows.firstRow();
    Deque<FilePiece> pieces = new ArrayDeque<>();
    long each = Math.max(1, (file.size() - firstRow + count - 1) / count);
    for (long i = Math.max(0, file.size() - firstRow - 1) / each; i >= 0; i--) {
      pieces.addFirst(
          new FilePiece(file, firstRow + i * each, i == 0 ? null : rows, pieces.peekFirst()));
    }
    return List.copyOf(pieces);
  }

  /** The piece's text, whose first line is a row's first. */
  public Opened open() throws IOException {
    long from;
    synchronized (this) {
      from = start();
      openedAt = from;
    }
    return new Opened(from, next == null ? file.size() : Math.max(from, next.guess()));
  }

  /** One reading of the piece. */
  public final class Opened {
    private final long from;
    private final long to;

    private Opened(long from, long to) {
      this.from = from;
      this.to = to;
    }

    public long bytes() {
      return to - from;
    }

    public Reader text() throws IOException {
      return file.text(from, to);
    }

    public InputStream utf8() throws IOException {
      return file.utf8(from, to);
    }

    /** Says that the text ended between two rows. */
    public void confirmEnd() {
      if (next != null) {
        next.startAt(to);
      }
    }

    /**
     * Leaves the unfinished row that starts on this line to the next piece. False if the file ends
     * here.
     */
    public boolean handOver(long line) throws IOException {
      if (next != null) {
        next.startAt(file.after(from, line - 1));
      }
      return next != null;
    }
  }

  private synchronized void startAt(long offset) {
    handedOver = offset;
  }

  private synchronized long start() throws IOException {
    return handedOver != UNKNOWN ? handedOver : guess();
  }

  /** Not {@link #start}, which a misplaced piece before this one may move for a while. */
  private synchronized long readFrom() throws IOException {
    return openedAt != UNKNOWN ? openedAt : start();
  }

  private synchronized long guess() throws IOException {
    if (guess == UNKNOWN) {
      guess = guesser == null ? roughStart : guesser.guessAt(roughStart);
    }
    return guess;
  }

  @Override
  public synchronized boolean isMisplaced() {
    return openedAt != UNKNOWN && handedOver != UNKNOWN && openedAt != handedOver;
  }

  @Override
  public long linesBefore() {
    try {
      return file.linesBefore(readFrom());
    } catch (IOException e) {
      throw new TenonException("cannot read " + file.name() + ": " + e, e);
    }
  }
}

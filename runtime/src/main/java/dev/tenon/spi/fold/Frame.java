package dev.tenon.spi.fold;

import dev.tenon.TenonException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The rows of a sorted group that a window's aggregates cover. Both of its ends only move on. */
public final class Frame {
  private final int size;
  private final long back;
  private final long ahead;
  private final @Nullable IntFunction<@Nullable Instant> times;
  private int from;
  private int to;
  private int previousFrom;
  private int previousTo;

  /** A frame of rows. Each width counts the row itself, and is 0 where the frame does not reach. */
  public Frame(int size, long back, long ahead) {
    this(size, back, ahead, null);
  }

  /** A frame of seconds. Rows that have no time come last, and are one frame. */
  public <T> Frame(List<T> sorted, Function<T, @Nullable Instant> time, long back, long ahead) {
    this(sorted.size(), back, ahead, index -> time.apply(sorted.get(index)));
  }

  private Frame(int size, long back, long ahead, @Nullable IntFunction<@Nullable Instant> times) {
    this.size = size;
    this.back = back;
    this.ahead = ahead;
    this.times = times;
  }

  /** So many units as one width. One that is not positive ends the run. */
  public static long width(long amount, long unit, String step) {
    if (amount < 1) {
      throw new TenonException(
          "a frame's width must be at least 1, not " + amount + " (in `" + step + "`)");
    }
    return Math.min(amount, Long.MAX_VALUE / unit) * unit;
  }

  /** Becomes the frame of the next row. */
  public void moveTo(int position) {
    previousFrom = from;
    previousTo = to;
    if (times == null) {
      from = position + 1 - (int) Math.min(position + 1, Math.max(1, back));
      to = position + (int) Math.min(size - position, Math.max(1, ahead));
      return;
    }
    Instant now = times.apply(position);
    while (!isWithin(times.apply(from), now, back)) {
      from++;
    }
    while (to < size && isWithin(now, times.apply(to), ahead)) {
      to++;
    }
  }

  private static boolean isWithin(
      @Nullable Instant earlier, @Nullable Instant later, long seconds) {
    if (earlier == null || later == null || seconds == 0) {
      return Objects.equals(earlier, later);
    }
    return earlier.until(later, ChronoUnit.SECONDS) < seconds;
  }

  /** Its first row. */
  public int from() {
    return from;
  }

  /** The row after its last. */
  public int to() {
    return to;
  }

  /** The first row of the frame before. The rows from there up to {@link #from} have left. */
  public int previousFrom() {
    return previousFrom;
  }

  /** The end of the frame before. The rows from there up to {@link #to} have entered. */
  public int previousTo() {
    return previousTo;
  }
}

package dev.tenon.internal.report;

import dev.tenon.Progress;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Consumer;

/** Shows a long run's progress: as one line that is drawn again and again, or as a log. */
public final class ProgressBar implements Consumer<Progress> {
  /** A shorter run shows nothing. */
  private static final Duration FIRST_ON_TERMINAL = Duration.ofSeconds(1);

  private static final Duration BETWEEN_LINES = Duration.ofSeconds(10);
  private static final int BAR_WIDTH = 16;

  /** A line that wraps could not be drawn over. */
  private static final int LINE_WIDTH = 79;

  private final PrintStream out;
  private final boolean terminal;
  private Duration lastShown = Duration.ZERO;

  public ProgressBar(PrintStream out, boolean terminal) {
    this.out = out;
    this.terminal = terminal;
  }

  @Override
  public synchronized void accept(Progress progress) {
    Duration elapsed = progress.elapsed();
    boolean due =
        terminal
            ? elapsed.compareTo(FIRST_ON_TERMINAL) >= 0
            : elapsed.minus(lastShown).compareTo(BETWEEN_LINES) >= 0;
    if (due || (progress.isLast() && !lastShown.isZero())) {
      if (terminal) {
        String words = describe(progress);
        String line = bar(progress, LINE_WIDTH - words.length()) + words + " ".repeat(LINE_WIDTH);
        out.print("\r" + line.substring(0, LINE_WIDTH));
        out.print(progress.isLast() ? System.lineSeparator() : "");
        out.flush();
      } else {
        out.println(describe(progress));
      }
      lastShown = progress.isLast() ? Duration.ZERO : elapsed;
    }
  }

  /** It gives way to the words. */
  private static String bar(Progress progress, int room) {
    int width = Math.min(BAR_WIDTH, room - "[] ".length());
    if (width < 1 || progress.bytesInAll().orElse(0) == 0) {
      return "";
    }
    int done = (int) (width * progress.bytesRead() / progress.bytesInAll().getAsLong());
    return "[" + "#".repeat(done) + ".".repeat(width - done) + "] ";
  }

  private static String describe(Progress progress) {
    long read = progress.bytesRead();
    long all = progress.bytesInAll().orElse(0);
    double seconds = Math.max(1, progress.elapsed().toMillis()) / 1000.0;
    String amount =
        all > 0
            ? 100 * read / all + "% " + bytes(read) + " of " + bytes(all)
            : String.format(Locale.ROOT, "%,d rows", progress.rowsRead())
                + (read > 0 ? ", " + bytes(read) : "");
    String time;
    if (progress.isLast() || read == 0 || read >= all) {
      // What follows the reading, such as a sort, has no measure.
      time = (progress.isLast() ? "took " : "running for ") + clock(seconds);
    } else {
      time = clock(seconds * (all - read) / read) + " left";
    }
    return String.format(
            Locale.ROOT, "%s, %,.0f rows/s, %s", amount, progress.rowsRead() / seconds, time)
        + (progress.rowsRejected() > 0 ? ", " + progress.rowsRejected() + " bad" : "");
  }

  private static String bytes(long count) {
    int unit = Math.min(4, (Long.toString(count).length() - 1) / 3);
    return unit == 0
        ? count + " B"
        : String.format(
            Locale.ROOT, "%.1f %cB", count / Math.pow(1000, unit), " kMGT".charAt(unit));
  }

  private static String clock(double seconds) {
    Duration time = Duration.ofSeconds(Math.round(seconds));
    return time.toHours() > 0
        ? String.format(
            Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart())
        : String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart());
  }
}

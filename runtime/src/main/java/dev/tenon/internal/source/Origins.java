package dev.tenon.internal.source;

import dev.tenon.Source;
import dev.tenon.SourceReport;
import dev.tenon.TenonException;
import dev.tenon.internal.Failures;
import dev.tenon.internal.format.Detecting;
import dev.tenon.internal.format.Divisible;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The inputs of one run. An origin is the number of a split in the high bits, plus a line in that
 * split.
 */
public final class Origins {
  private static final int LINE_BITS = 40;
  private static final long LINE_MASK = (1L << LINE_BITS) - 1;

  /** Number 0 is for rows that come from no input, such as the total of nothing. */
  private final List<Input> inputs = new ArrayList<>(List.of(new Input("", 0, () -> 0)));

  /** One split, whose origins start at {@code base}. */
  public static final class Input {
    public final String name;
    final long base;
    public final AtomicLong rowsRead = new AtomicLong();
    public final AtomicLong nanos = new AtomicLong();
    volatile @Nullable Detecting detected;
    private volatile boolean broken;
    private final LongSupplier linesBefore;

    private Input(String name, long base, LongSupplier linesBefore) {
      this.name = name;
      this.base = base;
      this.linesBefore = linesBefore;
    }

    /** Its place among the run's inputs. */
    public int number() {
      return (int) (base >>> LINE_BITS);
    }

    TenonException unreadable(Exception cause) {
      broken = !(cause instanceof TenonException);
      return Failures.unreadable(name, cause);
    }

    /** Whether reading it failed for a cause that is not in its content, and so may pass. */
    public boolean isBroken() {
      return broken;
    }

    /** A line that does not fit is none, as it would turn into another input's. */
    long origin(long line) {
      return (line & ~LINE_MASK) == 0 ? base + line : base;
    }

    /** A line of this split as one of its whole input. */
    long trueLine(long line) {
      return line <= 0 ? line : line + linesBefore.getAsLong();
    }
  }

  private record Summary(
      String name,
      long rowsRead,
      Optional<String> format,
      long skippedCount,
      List<SkippedLine> skippedLines)
      implements SourceReport {}

  /** What another machine needs to know of an input, to place its rows. */
  public record Known(String name, long linesBefore) implements Serializable {}

  /** The origins of the same run in another process. */
  public static Origins of(List<Known> known) {
    Origins origins = new Origins();
    known.forEach(each -> origins.register(each.name, each::linesBefore));
    return origins;
  }

  public List<Known> known() {
    return all().stream()
        .skip(1)
        .map(input -> new Known(input.name, input.linesBefore.getAsLong()))
        .toList();
  }

  public Input register(Source.Split<?> split) {
    return register(
        split.name(), split instanceof Divisible.Piece piece ? piece::linesBefore : () -> 0);
  }

  public synchronized Input register(String name, LongSupplier linesBefore) {
    Input input = new Input(name, (long) inputs.size() << LINE_BITS, linesBefore);
    inputs.add(input);
    return input;
  }

  public synchronized List<Input> all() {
    return List.copyOf(inputs);
  }

  public synchronized Input numbered(int number) {
    return inputs.get(number);
  }

  public Input input(long origin) {
    return numbered((int) (origin >>> LINE_BITS));
  }

  public String source(long origin) {
    return input(origin).name;
  }

  public long line(long origin) {
    return input(origin).trueLine(origin & LINE_MASK);
  }

  public String place(long origin) {
    long line = line(origin);
    return source(origin) + (line > 0 ? ":" + line : "");
  }

  /** One for all the splits of each name. */
  public synchronized List<SourceReport> reports() {
    Map<String, List<Input>> byName =
        inputs.stream()
            .skip(1)
            .collect(
                Collectors.groupingBy(
                    input -> input.name, LinkedHashMap::new, Collectors.toList()));
    return byName.values().stream().map(Origins::report).toList();
  }

  private static SourceReport report(List<Input> splits) {
    Input first = splits.get(0);
    long rows = splits.stream().mapToLong(split -> split.rowsRead.get()).sum();
    Detecting found = first.detected;
    return found == null
        ? new Summary(first.name, rows, Optional.empty(), 0, List.of())
        : new Summary(
            first.name,
            rows,
            Optional.of(found.format()).filter(id -> !id.isEmpty()),
            found.skippedCount(),
            found.skippedLines());
  }
}

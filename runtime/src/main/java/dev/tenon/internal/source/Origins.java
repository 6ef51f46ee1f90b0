package dev.tenon.internal.source;

import dev.tenon.Problem;
import dev.tenon.Source;
import dev.tenon.SourceReport;
import dev.tenon.TenonException;
import dev.tenon.internal.Failures;
import dev.tenon.internal.Places;
import dev.tenon.internal.format.Detecting;
import dev.tenon.internal.format.Divisible;
import dev.tenon.internal.format.Located;
import dev.tenon.internal.format.Rereadable;
import dev.tenon.internal.format.SharedLines;
import java.io.File;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The inputs of one run. An origin is the number of a split in the high bits, plus a line in that
 * split.
 */
public final class Origins {
  private static final int LINE_BITS = 40;
  private static final long LINE_MASK = (1L << LINE_BITS) - 1;

  /** Marks the origin of a row that stands for a group, and so has only its first row's line. */
  private static final long GROUP = 1L << 62;

  private static final long UNKNOWN = -1;

  /** Number 0 is for rows that come from no input, such as the total of nothing. */
  private final List<Input> inputs =
      new ArrayList<>(List.of(new Input("", 0, () -> 0, null, null)));

  /** One split, whose origins start at {@code base}. */
  public static final class Input {
    public final String name;
    public final String path;
    public final String fileName;
    final long base;
    final @Nullable Rereadable rereadable;
    private final @Nullable Located located;
    private final @Nullable SharedLines sharedLines;
    public final AtomicLong rowsRead = new AtomicLong();
    public final AtomicLong nanos = new AtomicLong();
    volatile @Nullable Detecting detected;
    private volatile boolean broken;
    private final LongSupplier linesBefore;
    private volatile long knownLinesBefore = UNKNOWN;

    private Input(
        String name,
        long base,
        LongSupplier linesBefore,
        @Nullable Located located,
        @Nullable Rereadable rereadable) {
      this.located = located;
      this.rereadable = rereadable;
      sharedLines = located == null ? null : located.sharedLines();
      path = located == null ? name : located.path();
      fileName =
          path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf(File.separatorChar)) + 1);
      this.name = name;
      this.base = base;
      this.linesBefore = linesBefore;
    }

    public @Nullable String sheet() {
      return located == null ? null : located.sheet();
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
      if (line > 0 && knownLinesBefore == UNKNOWN) {
        knownLinesBefore = linesBefore.getAsLong();
      }
      return line <= 0 ? line : line + knownLinesBefore;
    }

    /** A piece that started on a wrong guess is read again. */
    void restart() {
      rowsRead.set(0);
      nanos.set(0);
      knownLinesBefore = UNKNOWN;
    }

    /** Whether an origin lies in it. */
    public boolean has(long origin) {
      return (origin & ~(GROUP | LINE_MASK)) == base;
    }

    /** The line of such an origin. */
    public long line(long origin) {
      return sharedLines == null ? position(origin) : sharedLines.lineAt(position(origin));
    }

    /** What tells its row from the others of the whole input. */
    long position(long origin) {
      return trueLine(origin & LINE_MASK);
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
  public record Known(
      String name,
      long linesBefore,
      String path,
      @Nullable String sheet,
      @Nullable SharedLines sharedLines)
      implements Located, Serializable {}

  /** The origins of the same run in another process. */
  public static Origins of(List<Known> known) {
    Origins origins = new Origins();
    known.forEach(each -> origins.add(each.name, each::linesBefore, each, null));
    return origins;
  }

  public List<Known> known() {
    return all().stream()
        .skip(1)
        .map(
            input ->
                new Known(
                    input.name,
                    input.linesBefore.getAsLong(),
                    input.path,
                    input.sheet(),
                    input.sharedLines))
        .toList();
  }

  public Input register(Source.Split<?> split) {
    return registerPiece(split, split);
  }

  Input registerPiece(Source.Split<?> piece, Source.Split<?> whole) {
    return register(whole, piece instanceof Divisible.Piece later ? later::linesBefore : () -> 0);
  }

  public Input register(Source.Split<?> whole, LongSupplier linesBefore) {
    return add(
        whole.name(),
        linesBefore,
        whole instanceof Located located ? located : null,
        whole instanceof Rereadable again ? again.whole() : null);
  }

  public Input register(String name, LongSupplier linesBefore) {
    return add(name, linesBefore, null, null);
  }

  private synchronized Input add(
      String name,
      LongSupplier linesBefore,
      @Nullable Located located,
      @Nullable Rereadable rereadable) {
    Input input =
        new Input(name, (long) inputs.size() << LINE_BITS, linesBefore, located, rereadable);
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
    return numbered((int) ((origin & ~GROUP) >>> LINE_BITS));
  }

  static boolean isOfGroup(long origin) {
    return (origin & GROUP) != 0;
  }

  /** The origin of a group whose first row has this one. */
  public static long ofGroup(long origin) {
    return origin | GROUP;
  }

  /**
   * The group that a row stands for, or the empty string.
   *
   * @param key its key, if that is still known
   */
  public static String group(long origin, @Nullable Supplier<String> key) {
    if (!isOfGroup(origin)) {
      return "";
    }
    return key == null ? "a group" : "the group " + key.get();
  }

  /** Such as {@code staff.csv:12}. */
  public String place(long origin, @Nullable Supplier<String> key) {
    Input input = input(origin);
    return Places.of(group(origin, key), input.name, input.line(origin));
  }

  /** Adds to a bad row's problems which row of its line it is, unless it is the first. */
  public List<Problem> placeOnLine(List<Problem> problems, long origin) {
    Input input = input(origin);
    long place =
        input.sharedLines == null || isOfGroup(origin)
            ? 1
            : input.sharedLines.placeOnLine(input.position(origin));
    if (place == 1) {
      return problems;
    }
    long line = input.line(origin);
    String ending = " (row " + place + " of the line)";
    return problems.stream().map(each -> each.line() == line ? ended(each, ending) : each).toList();
  }

  private static Problem ended(Problem problem, String ending) {
    return Problem.of(problem.code(), problem.field(), problem.value(), problem.message() + ending)
        .at(problem.source(), problem.line())
        .withStep(problem.step());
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

package dev.tenon.internal;

import dev.tenon.SourceReport;
import dev.tenon.spi.Detecting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The inputs of one run. An origin is an input's number in the high bits, plus a line. */
final class Origins {
  private static final int LINE_BITS = 40;
  private static final long LINE_MASK = (1L << LINE_BITS) - 1;

  /** Number 0 is for rows that come from no input, such as the total of nothing. */
  private final List<Input> inputs = new ArrayList<>(List.of(new Input("", 0)));

  private final Map<String, Input> byName = new HashMap<>();

  /** One named input, whose origins start at {@code base}. */
  record Input(
      String name, long base, AtomicLong rowsRead, AtomicReference<@Nullable Detecting> detected) {
    Input(String name, long base) {
      this(name, base, new AtomicLong(), new AtomicReference<>());
    }

    SourceReport report() {
      Detecting found = detected.get();
      return found == null
          ? new Summary(name, rowsRead.get(), Optional.empty(), 0, List.of())
          : new Summary(
              name,
              rowsRead.get(),
              Optional.of(found.format()).filter(id -> !id.isEmpty()),
              found.skippedCount(),
              found.skippedLines());
    }

    /** A line that does not fit is none, as it would turn into another input's. */
    long origin(long line) {
      return (line & ~LINE_MASK) == 0 ? base + line : base;
    }
  }

  private record Summary(
      String name,
      long rowsRead,
      Optional<String> format,
      long skippedCount,
      List<SkippedLine> skippedLines)
      implements SourceReport {}

  synchronized Input register(String name) {
    return byName.computeIfAbsent(
        name,
        unused -> {
          Input input = new Input(name, (long) inputs.size() << LINE_BITS);
          inputs.add(input);
          return input;
        });
  }

  synchronized String source(long origin) {
    return inputs.get((int) (origin >>> LINE_BITS)).name();
  }

  static long line(long origin) {
    return origin & LINE_MASK;
  }

  String place(long origin) {
    return source(origin) + (line(origin) > 0 ? ":" + line(origin) : "");
  }

  synchronized List<SourceReport> reports() {
    return inputs.stream().skip(1).map(Input::report).toList();
  }
}

package dev.tenon.processor.proof.oracle;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The arguments of one run. */
public record Input(List<Struct> rows, List<Struct> other, int n, String label, Struct patch) {
  /** The other collection's lines count from here, so that a line tells its source. */
  public static final int OTHER_LINES = 100_000;

  /** This input less some rows, in several ways. */
  public List<Input> smaller() {
    return Stream.concat(
            shorter(rows).map(fewer -> new Input(fewer, other, n, label, patch)),
            shorter(other).map(fewer -> new Input(rows, fewer, n, label, patch)))
        .toList();
  }

  /** Eighths first, and single rows once few are left. */
  private static Stream<List<Struct>> shorter(List<Struct> all) {
    int gap = Math.max(1, all.size() / 8);
    return IntStream.iterate(0, from -> from < all.size(), from -> from + gap)
        .mapToObj(
            from ->
                Stream.concat(all.stream().limit(from), all.stream().skip(from + gap)).toList());
  }

  @Override
  public String toString() {
    return listed("rows", rows)
        + listed("other", other)
        + "$n = "
        + n
        + ", $label = '"
        + label
        + "', $patch = "
        + patch;
  }

  private static String listed(String name, List<Struct> rows) {
    return name + ":\n" + rows.stream().map(row -> "  " + row + "\n").collect(Collectors.joining());
  }
}

package dev.tenon.processor.proof.oracle;

import java.util.List;
import java.util.stream.Collectors;

/**
 * What a run gave.
 *
 * @param bad the line of each bad row, in ascending order
 * @param warnings the line of each warning, in ascending order
 */
public record Outcome(boolean error, List<Struct> rows, List<Long> bad, List<Long> warnings) {
  /** The run could not go on. */
  public static final Outcome ERROR = new Outcome(true, List.of(), List.of(), List.of());

  /** A run that came to its end. */
  public static Outcome of(List<Struct> rows, List<Long> bad, List<Long> warnings) {
    return new Outcome(
        false, rows, bad.stream().sorted().toList(), warnings.stream().sorted().toList());
  }

  @Override
  public String toString() {
    return error
        ? "  an error\n"
        : rows.stream().map(row -> "  " + row + "\n").collect(Collectors.joining())
            + "  bad rows "
            + bad
            + ", warnings "
            + warnings
            + "\n";
  }
}

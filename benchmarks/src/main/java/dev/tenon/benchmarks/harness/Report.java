package dev.tenon.benchmarks.harness;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** The table that a workload's run prints. */
public final class Report {
  private Report() {}

  /** A line for each side's own figures, and one for each comparison. */
  public static String of(List<Comparison> comparisons, Map<Side, List<Sample>> samples) {
    StringBuilder text = new StringBuilder();
    samples.forEach((side, ofSide) -> text.append(line(side.label(), figures(ofSide))));
    text.append('\n');
    for (Comparison comparison : comparisons) {
      String label =
          "%s: %s / %s"
              .formatted(
                  comparison.quantity().name().toLowerCase(Locale.ROOT),
                  comparison.tenon().label(),
                  comparison.peer().label());
      Spread ratio = ratio(comparison, samples);
      text.append(line(label, ratio.show(3) + verdict(comparison, ratio)));
    }
    return text.toString();
  }

  private static String line(String label, String figures) {
    return "  %-60s %s\n".formatted(label, figures);
  }

  private static String figures(List<Sample> samples) {
    String time =
        Spread.of(samples.stream().mapToDouble(Sample::time)).show(1) + " " + samples.get(0).unit();
    if (samples.get(0).bytes().isEmpty()) {
      return time;
    }
    Spread bytes = Spread.of(samples.stream().flatMapToDouble(sample -> sample.bytes().stream()));
    return time + ", " + Math.round(bytes.median()) + " B/op";
  }

  /** Ratios are taken within a round, whose sides met the machine in much the same state. */
  private static Spread ratio(Comparison comparison, Map<Side, List<Sample>> samples) {
    List<Sample> tenon = requireNonNull(samples.get(comparison.tenon()));
    List<Sample> peer = requireNonNull(samples.get(comparison.peer()));
    Comparison.Quantity quantity = comparison.quantity();
    return Spread.of(
        IntStream.range(0, tenon.size())
            .mapToDouble(round -> tenon.get(round).of(quantity) / peer.get(round).of(quantity)));
  }

  private static String verdict(Comparison comparison, Spread ratio) {
    if (comparison.target().isEmpty()) {
      return "";
    }
    double target = comparison.target().getAsDouble();
    return "  target " + target + (ratio.median() <= target ? ": met" : ": MISSED");
  }
}

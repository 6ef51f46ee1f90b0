package dev.tenon.benchmarks.harness;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The text that a workload's run prints. */
public final class Report {
  private Report() {}

  /** A line for each side's own figures in one contest. */
  public static String figures(String contest, Map<Side, List<Sample>> samples) {
    StringBuilder text = new StringBuilder();
    samples.forEach(
        (side, ofSide) -> text.append(line(contest + ": " + side.label(), figures(ofSide))));
    return text.toString();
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

  /** The comparisons whose sides ran: each contest's ratio, and their geometric mean. */
  public static String ratios(
      List<Comparison> comparisons, Map<String, Map<Side, List<Sample>>> results) {
    StringBuilder text = new StringBuilder();
    for (Comparison comparison : comparisons) {
      List<Side> peers =
          comparison.peers().stream()
              .filter(peer -> results.values().stream().allMatch(r -> r.containsKey(peer)))
              .toList();
      if (!peers.isEmpty()
          && results.values().stream().allMatch(r -> r.containsKey(comparison.tenon()))) {
        text.append(ratios(comparison, peers, results));
      }
    }
    return text.toString();
  }

  private static String ratios(
      Comparison comparison, List<Side> peers, Map<String, Map<Side, List<Sample>>> results) {
    String label =
        "%s: %s / %s%s"
            .formatted(
                comparison.quantity().name().toLowerCase(Locale.ROOT),
                comparison.tenon().label(),
                peers.size() > 1 ? "the faster of " : "",
                peers.stream().map(Side::label).collect(joining(" and ")));
    Map<String, double[]> byContest = new LinkedHashMap<>();
    results.forEach(
        (contest, samples) -> byContest.put(contest, byRound(comparison, peers, samples)));
    double[] first = byContest.values().iterator().next();
    if (byContest.size() == 1) {
      return line(label, judged(first, comparison.target(), "target"));
    }
    StringBuilder text = new StringBuilder("\n  " + label + "\n");
    byContest.forEach(
        (contest, ratios) ->
            text.append(line("  " + contest, judged(ratios, comparison.ceiling(), "at most"))));
    double[] means = new double[first.length];
    Arrays.setAll(
        means,
        round ->
            Math.exp(
                byContest.values().stream()
                    .mapToDouble(r -> Math.log(r[round]))
                    .average()
                    .orElseThrow()));
    return text
        + line(
            "  geometric mean of " + byContest.size(),
            judged(means, comparison.target(), "target"));
  }

  /** Ratios are taken within a round, whose sides met the machine in much the same state. */
  private static double[] byRound(
      Comparison comparison, List<Side> peers, Map<Side, List<Sample>> samples) {
    Function<Side, double[]> figures =
        side ->
            requireNonNull(samples.get(side)).stream()
                .mapToDouble(s -> s.of(comparison.quantity()))
                .toArray();
    double[] tenon = figures.apply(comparison.tenon());
    double[] peer =
        peers.stream()
            .map(figures)
            .min(Comparator.comparingDouble(each -> Spread.of(Arrays.stream(each)).median()))
            .orElseThrow();
    // A slow side's few samples serve the rounds that it sat out.
    return IntStream.range(0, Math.max(tenon.length, peer.length))
        .mapToDouble(round -> tenon[round % tenon.length] / peer[round % peer.length])
        .toArray();
  }

  private static String judged(double[] ratios, OptionalDouble limit, String kind) {
    Spread ratio = Spread.of(Arrays.stream(ratios));
    if (limit.isEmpty()) {
      return ratio.show(3);
    }
    return "%s  %s %s: %s"
        .formatted(
            ratio.show(3),
            kind,
            limit.getAsDouble(),
            ratio.median() <= limit.getAsDouble() ? "met" : "MISSED");
  }

  private static String line(String label, String figures) {
    return "  %-56s %s\n".formatted(label, figures);
  }
}

package dev.tenon.benchmarks.harness;

import java.util.Locale;
import java.util.stream.DoubleStream;

/** The median of some figures, and their ends. */
record Spread(double median, double least, double greatest) {
  static Spread of(DoubleStream figures) {
    double[] sorted = figures.sorted().toArray();
    int last = sorted.length - 1;
    return new Spread((sorted[last / 2] + sorted[(last + 1) / 2]) / 2, sorted[0], sorted[last]);
  }

  String show(int decimals) {
    String figure = "%." + decimals + "f";
    return String.format(
        Locale.ROOT, figure + " (" + figure + " to " + figure + ")", median, least, greatest);
  }
}

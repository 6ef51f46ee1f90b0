package dev.tenon.benchmarks.harness;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Interleaves sides, so that a busy minute on the machine does not fall on one side alone. */
public final class Rounds {
  private Rounds() {}

  /** Runs a side once. */
  public interface Timer {
    Sample time(Side side) throws Exception;
  }

  /** The samples of each side that is wanted, by round. */
  public static Map<Side, List<Sample>> run(Collection<Side> sides, Settings settings, Timer timer)
      throws Exception {
    Map<Side, List<Sample>> samples = new LinkedHashMap<>();
    List<Side> order = new ArrayList<>(sides.stream().filter(settings::wants).toList());
    for (int round = 0; round < settings.rounds(); round++) {
      for (Side side : order) {
        if (round < settings.roundsOf(side)) {
          samples.computeIfAbsent(side, unused -> new ArrayList<>()).add(timer.time(side));
        }
      }
      // Back and forth, so that a machine that slows down or speeds up favours no side.
      Collections.reverse(order);
    }
    return samples;
  }
}

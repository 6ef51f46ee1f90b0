package dev.tenon.benchmarks.harness;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;

/**
 * Contests that take long enough to be timed by the clock, all in this JVM. Each is first held on a
 * small input, which warms every side up and checks the answers before anything is timed.
 */
public record Workload(
    String title,
    List<Comparison> comparisons,
    Callable<List<Contest>> rehearsals,
    Callable<List<Contest>> contests) {
  /** After an answer this long, its garbage is collected so that the next side doesn't pay. */
  private static final int LONG_ANSWER = 1_000_000;

  /** Checks, times and reports. Throws if any two answers differ. */
  public void run(Settings settings) throws Exception {
    if (comparisons.stream()
        .noneMatch(
            c -> settings.wants(c.tenon()) || c.peers().stream().anyMatch(settings::wants))) {
      return;
    }
    settings.out().printf("%n%s%n", title);
    Settings once = new Settings(1, 1, settings.sides(), settings.out());
    for (Contest rehearsal : rehearsals.call()) {
      hold(rehearsal, once);
    }
    Map<String, Map<Side, List<Sample>>> results = new LinkedHashMap<>();
    for (Contest contest : contests.call()) {
      Map<Side, List<Sample>> samples = hold(contest, settings);
      results.put(contest.name(), samples);
      settings.out().printf("%s", Report.figures(contest.name(), samples));
    }
    settings.out().printf("%s", Report.ratios(comparisons, results));
  }

  private static Map<Side, List<Sample>> hold(Contest contest, Settings settings) throws Exception {
    Map<Side, Digest> answers = new LinkedHashMap<>();
    return Rounds.run(
        contest.sides().keySet(),
        settings,
        side -> {
          Sample sample = time(contest, side, answers);
          if (requireNonNull(answers.get(side)).rows() >= LONG_ANSWER) {
            System.gc();
          }
          return sample;
        });
  }

  /** Also compares a side's first answer with the first of all. */
  private static Sample time(Contest contest, Side side, Map<Side, Digest> answers)
      throws Exception {
    Contest.Attempt attempt = requireNonNull(contest.sides().get(side));
    attempt.prepare();
    long start = System.nanoTime();
    Iterable<? extends Record> answer = attempt.run();
    long nanos = System.nanoTime() - start;
    if (!answers.containsKey(side)) {
      Digest digest = Digest.of(answer);
      answers.put(side, digest);
      answers.values().iterator().next().requireSame(side, digest);
    }
    return new Sample(nanos / 1e6, "ms", OptionalDouble.empty());
  }
}

package dev.tenon.processor.proof.oracle;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Seeded choices. */
public final class Dice {
  /** Words that steps or generated code might mistake for their own. */
  private static final List<String> AWKWARD_NAMES =
      List.of(
          "group", "from", "count", "filter", "take", "sum", "type", "row", "rows", "value", "key",
          "out", "task", "result", "i", "e", "java", "dev", "index", "size", "first", "item",
          "line", "state");

  private final Random random;
  private final Deque<String> awkward;
  private int named;

  public Dice(long seed) {
    // Random's first draws are alike for neighbouring seeds.
    random = new Random(new SplittableRandom(seed).nextLong());
    awkward = new ArrayDeque<>(shuffled(AWKWARD_NAMES));
  }

  /** A number from {@code least} to {@code most}, both included. */
  public int between(int least, int most) {
    return random.nextInt(least, most + 1);
  }

  /** True once in so many times. */
  public boolean oneIn(int times) {
    return random.nextInt(times) == 0;
  }

  /** Any one of the options. */
  public <T> T pick(List<T> options) {
    DeadEnd.unless(!options.isEmpty());
    return options.get(random.nextInt(options.size()));
  }

  /** At least one of the options, in any order. */
  <T> List<T> some(List<T> options, int most) {
    DeadEnd.unless(!options.isEmpty() && most > 0);
    return shuffled(options).subList(0, between(1, Math.min(most, options.size())));
  }

  <T> List<T> times(int least, int most, Supplier<T> maker) {
    return Stream.generate(maker).limit(between(least, most)).toList();
  }

  /** The result of any one maker that comes to no dead end. */
  <T> T any(List<Supplier<T>> makers) {
    for (Supplier<T> maker : shuffled(makers)) {
      try {
        return maker.get();
      } catch (DeadEnd e) {
        // The next maker has its turn.
      }
    }
    throw new DeadEnd();
  }

  /** Tries a few times to make something that is wanted. */
  <T> T until(Supplier<T> maker, Predicate<T> wanted) {
    return any(
        Collections.nCopies(
            6,
            () -> {
              T made = maker.get();
              DeadEnd.unless(wanted.test(made));
              return made;
            }));
  }

  /** A name that has not been given before. */
  String name() {
    return oneIn(4) && !awkward.isEmpty() ? awkward.pop() : name(pick(List.of("a", "b", "c")));
  }

  String name(String prefix) {
    return prefix + ++named;
  }

  private <T> List<T> shuffled(List<T> options) {
    List<T> copy = new ArrayList<>(options);
    Collections.shuffle(copy, random);
    return copy;
  }
}

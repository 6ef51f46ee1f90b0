package dev.tenon.io.internal.values;

/**
 * A short loop over the start of some arrays of {@link Words}, with no branch in it. HotSpot turns
 * that form into vector instructions.
 *
 * <p>It is slow to compile, and a direct call would have it compiled again into every caller. One
 * call that meets three kinds of loop is not inlined, which a JVM's first run gains by.
 */
public interface WordLoop {
  void run(int count);

  static void runAll(WordLoop[] loops, int count) {
    for (WordLoop loop : loops) {
      loop.run(count);
    }
  }
}

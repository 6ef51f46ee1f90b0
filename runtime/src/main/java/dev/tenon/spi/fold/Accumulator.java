package dev.tenon.spi.fold;

/**
 * One running result for every group. Adding a value never fails, so a bad row leaves no trace.
 *
 * @param <A> the accumulator's own class
 */
public abstract class Accumulator<A extends Accumulator<A>> {
  Accumulator() {}

  abstract void resize(int capacity);

  /** Takes over a group of an accumulator that saw later rows. */
  abstract void merge(int group, A later, int laterGroup);

  @SuppressWarnings("unchecked") // Two states of one class track the same accumulators.
  final void mergeFrom(int group, Accumulator<?> later, int laterGroup) {
    merge(group, (A) later, laterGroup);
  }
}

package dev.tenon.spi;

/**
 * A field's values for one batch, which a reader stores only for the rows that pass a stage's
 * filters. None of them may be bad.
 */
public interface DeferredColumn {
  /** Stores the values of the first {@code count} of these rows, which ascend. */
  void load(int[] rows, int count);

  /**
   * How many codes it has, if its values come from a dictionary, and otherwise 0. Rows with one
   * code have one value, in every batch for which this same object is deferred.
   */
  default int codeCount() {
    return 0;
  }

  /** The code of each row of the batch, if it has any. */
  default int[] codes() {
    return new int[0];
  }

  /**
   * Whether each row has a code, and their count stays as it is. Otherwise, a row may have {@link
   * CodedGroups#NO_CODE}, and then has its value stored already.
   */
  default boolean codesEveryRow() {
    return codeCount() > 0;
  }
}

package dev.tenon.spi;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Makes one code for a fold's key out of the dictionary codes of its columns. */
final class KeyCodes {
  /** Most combinations of several columns may never occur, so their table has to be cheap. */
  private static final int MOST_COMBINATIONS = 1 << 14;

  private static final Object NO_CODING = new Object();

  private final int[] combined;
  private final int[] none;
  private DeferredColumn[] columns = {};
  private int count;

  /** Stands for those columns' dictionaries, so that a state does not keep their reader alive. */
  private Object coding = new Object();

  KeyCodes(int capacity) {
    combined = new int[capacity];
    none = new int[capacity];
    Arrays.fill(none, CodedGroups.NO_CODE);
  }

  /** Tells a state that a batch's keys have no codes, and gives that for each row. */
  int[] noneIn(CodedGroups state) {
    state.useCodes(NO_CODING, 0);
    return none;
  }

  /** Takes the key's fields in a batch, and says whether it has codes there. */
  boolean start(@Nullable DeferredColumn[] deferred, int[] fields) {
    DeferredColumn[] now = new DeferredColumn[fields.length];
    long combinations = 1;
    for (int i = 0; i < fields.length; i++) {
      DeferredColumn column = deferred[fields[i]];
      if (column == null
          || (fields.length == 1 ? column.codeCount() == 0 : !column.codesEveryRow())) {
        return false;
      }
      now[i] = column;
      combinations *= column.codeCount();
      if (i > 0 && combinations > MOST_COMBINATIONS) {
        return false;
      }
    }
    if (!Arrays.equals(now, columns)) {
      columns = now;
      coding = new Object();
    }
    count = (int) combinations;
    return true;
  }

  /** By a row's index in the batch: the codes of the first {@code size} of these rows. */
  int[] of(int[] rows, int size) {
    int[] codes = columns[0].codes();
    for (int part = 1; part < columns.length; part++) {
      int[] own = columns[part].codes();
      int ownCount = columns[part].codeCount();
      for (int i = 0; i < size; i++) {
        combined[rows[i]] = codes[rows[i]] * ownCount + own[rows[i]];
      }
      codes = combined;
    }
    return codes;
  }

  /** Has a state remember its groups by these codes, and gives what it knows of them. */
  int[] useIn(CodedGroups state) {
    return state.useCodes(coding, count);
  }
}

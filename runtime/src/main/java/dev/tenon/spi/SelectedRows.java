package dev.tenon.spi;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a batch that have passed a stage's tests so far. A deferred column is loaded only for
 * those.
 *
 * <p>A test of one column that has a dictionary is put to one row of each code, and its outcome is
 * kept.
 */
public final class SelectedRows {
  private static final byte UNKNOWN = -1;
  private static final byte ASKED = -2;

  /** For how many batches a test that dropped few rows is left out, if it may be. */
  private static final int BATCHES_LEFT_OUT = 31;

  private final @Nullable DeferredColumn[] deferred;
  private final boolean[] loaded;
  private final int[] rows;
  private final int[] samples;
  private final byte[] outcomes;
  private final List<Test> tests = new ArrayList<>();
  private @Nullable KeyCodes keyCodes;
  private int size;

  // Of the current test.
  private Test test = new Test();
  private int[] tested;
  private int testedCount;
  private int @Nullable [] codes;

  /** What is known of one test from earlier batches. */
  private static final class Test {
    private @Nullable DeferredColumn dictionary;
    private byte[] byCode = {};
    private int unknownCodes;
    private int batchesLeftOut;
  }

  SelectedRows(@Nullable DeferredColumn[] deferred, int capacity) {
    this.deferred = deferred;
    loaded = new boolean[deferred.length];
    rows = new int[capacity];
    samples = new int[capacity];
    outcomes = new byte[capacity];
    tested = rows;
  }

  SelectedRows all(int from, int to) {
    Arrays.fill(loaded, false);
    size = to - from;
    for (int i = 0; i < size; i++) {
      rows[i] = from + i;
    }
    return this;
  }

  /** How many rows are left. */
  public int size() {
    return size;
  }

  /** The index in the batch of one of those. */
  public int row(int position) {
    return rows[position];
  }

  /** Makes sure that these fields have their values in the rows that are left. */
  public void load(int... fields) {
    for (int field : fields) {
      DeferredColumn column = deferred[field];
      if (column != null && !loaded[field]) {
        column.load(rows, size);
        loaded[field] = true;
      }
    }
  }

  /**
   * Makes sure that each row that is left can find its group in a state: by a code that the state
   * knows, or else by these fields. They are loaded only for the rows that need them.
   *
   * @return each row's code or {@link CodedGroups#NO_CODE}, by its index in the batch
   */
  public int[] loadKeys(CodedGroups state, int... fields) {
    keyCodes = keyCodes == null ? new KeyCodes(rows.length) : keyCodes;
    if (!keyCodes.start(deferred, fields)) {
      load(fields);
      return keyCodes.noneIn(state);
    }
    int[] groups = keyCodes.useIn(state);
    int[] codes = keyCodes.of(rows, size);
    int count = sampleNewCodes(codes, groups);
    for (int field : fields) {
      if (!loaded[field]) {
        requireNonNull(deferred[field]).load(samples, count);
      }
    }
    return codes;
  }

  /** Finds the rows whose codes have no group yet. */
  private int sampleNewCodes(int[] codes, int[] groups) {
    int count = 0;
    for (int i = 0; i < size; i++) {
      int code = codes[rows[i]];
      if (code != CodedGroups.NO_CODE && groups[code] == 0) {
        samples[count++] = rows[i];
      }
    }
    return count;
  }

  /** Whether to run a test that only saves work, as the steps would drop the same rows. */
  public boolean isWorthTesting(int number) {
    Test known = test(number);
    known.batchesLeftOut = Math.max(-1, known.batchesLeftOut - 1);
    return known.batchesLeftOut < 0;
  }

  /**
   * Starts the test of a number, whose outcome depends on these fields alone.
   *
   * @return how many rows are to be {@linkplain #tested tested}
   */
  public int startTest(int number, int... fields) {
    test = test(number);
    DeferredColumn only = fields.length == 1 ? deferred[fields[0]] : null;
    if (only == null || !only.codesEveryRow()) {
      load(fields);
      codes = null;
      tested = rows;
      testedCount = size;
    } else {
      codes = only.codes();
      tested = samples;
      testedCount = sample(only, codes);
      only.load(samples, testedCount);
    }
    return testedCount;
  }

  private Test test(int number) {
    while (tests.size() <= number) {
      tests.add(new Test());
    }
    return tests.get(number);
  }

  /** Finds a row for each code whose outcome is not known. */
  @SuppressWarnings("ReferenceEquality") // That is how a dictionary is known.
  private int sample(DeferredColumn column, int[] codes) {
    if (test.dictionary != column) {
      test.dictionary = column;
      test.unknownCodes = column.codeCount();
      test.byCode = new byte[test.unknownCodes];
      Arrays.fill(test.byCode, UNKNOWN);
    }
    byte[] byCode = test.byCode;
    int count = 0;
    for (int i = 0, end = test.unknownCodes == 0 ? 0 : size; i < end; i++) {
      if (byCode[codes[rows[i]]] == UNKNOWN) {
        byCode[codes[rows[i]]] = ASKED;
        samples[count++] = rows[i];
      }
    }
    test.unknownCodes -= count;
    return count;
  }

  /** The index in the batch of a row that is to be tested. */
  public int tested(int position) {
    return tested[position];
  }

  /** Takes that row's outcome. */
  public void keepIf(int position, boolean passes) {
    outcomes[position] = (byte) (passes ? 1 : 0);
  }

  /** Drops the rows that failed the test. */
  public void endTest() {
    int kept = codes == null ? keepPassed() : keepByCode(codes);
    test.batchesLeftOut = 2 * kept > size ? BATCHES_LEFT_OUT : 0;
    size = kept;
  }

  // These two have no branch, as outcomes may come in any order.
  private int keepPassed() {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      rows[kept] = rows[i];
      kept += outcomes[i];
    }
    return kept;
  }

  private int keepByCode(int[] codes) {
    byte[] byCode = test.byCode;
    for (int i = 0; i < testedCount; i++) {
      byCode[codes[samples[i]]] = outcomes[i];
    }
    int kept = 0;
    for (int i = 0; i < size; i++) {
      int row = rows[i];
      rows[kept] = row;
      kept += byCode[codes[row]];
    }
    return kept;
  }
}

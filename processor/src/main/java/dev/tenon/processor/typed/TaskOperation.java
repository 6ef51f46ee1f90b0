package dev.tenon.processor.typed;

import dev.tenon.processor.model.Type;
import java.util.stream.Stream;

/** What a stage asks of the engine that runs it. */
public enum TaskOperation implements Operation {
  /** Where the current row came from. */
  ORIGIN,
  /** Makes an origin the current row's. */
  RESTORE_ORIGIN,
  /** The same for a row that stands for a group, with a function that shows its key. */
  AT_GROUP,
  /** Lets a state go to disk in the middle of a loop. */
  KEEP_WITHIN_MEMORY,
  /** An origin as a user knows it, such as {@code staff.csv:12}. */
  PLACE,
  SOURCE_FILE,
  SOURCE_PATH,
  SOURCE_SHEET,
  SOURCE_LINE,
  /** The first of a fold's groups that this task is to take. */
  FIRST_GROUP,
  /** The group after its last. */
  END_GROUP;

  /** What reads the current origin must stay behind whatever sets it, and so is never moved. */
  @Override
  public boolean canFail(Type result) {
    return this == SOURCE_FILE
        || this == SOURCE_PATH
        || this == SOURCE_SHEET
        || this == SOURCE_LINE;
  }

  /** This operation on the running stage's task. */
  public Expr onTask(Type result, Expr... more) {
    return of(result, Stream.concat(Stream.of(Var.TASK), Stream.of(more)).toList());
  }
}

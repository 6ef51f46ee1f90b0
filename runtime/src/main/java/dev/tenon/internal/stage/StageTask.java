package dev.tenon.internal.stage;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.source.Origins;
import dev.tenon.spi.Task;
import dev.tenon.spi.fold.Groups;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a stage works with on one partition: its tables, its state, and the groups to take. */
public abstract class StageTask<O> extends Task<O> {
  private final List<Groups> tables;
  private final @Nullable Supplier<O> state;
  final Origins origins;
  private Origins.@Nullable Input lastInput;
  private int firstGroup;
  private int endGroup;
  boolean validRows = true;

  StageTask(long[] counts, List<Groups> tables, @Nullable Supplier<O> state, Origins origins) {
    super(counts);
    this.origins = origins;
    this.tables = tables;
    this.state = state;
  }

  @Override
  public final O state() {
    return requireNonNull(state, "only a fold has a state").get();
  }

  @Override
  protected final boolean hasValidRows() {
    return validRows;
  }

  /** That of the current row. */
  final Origins.Input input() {
    lastInput = lastInput != null && lastInput.has(origin()) ? lastInput : origins.input(origin());
    return lastInput;
  }

  @Override
  public final String sourcePath() {
    return input().path;
  }

  @Override
  public final String sourceFile() {
    return input().fileName;
  }

  @Override
  public final @Nullable String sourceSheet() {
    return input().sheet();
  }

  @Override
  public final long sourceLine() {
    return input().line(origin());
  }

  final void takeGroups(int from, int to) {
    firstGroup = from;
    endGroup = to;
  }

  @Override
  public final int firstGroup() {
    return firstGroup;
  }

  @Override
  public final int endGroup() {
    return endGroup;
  }

  @Override
  public final Groups table(int index) {
    return tables.get(index);
  }
}

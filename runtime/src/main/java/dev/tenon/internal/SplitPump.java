package dev.tenon.internal;

import dev.tenon.Problem;
import dev.tenon.Source;
import dev.tenon.TenonException;
import dev.tenon.spi.Columns;
import dev.tenon.spi.Stage;
import dev.tenon.spi.TableSplit;
import dev.tenon.spi.Task;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Reads one split of a source, as records or as columns. */
final class SplitPump<T> implements Partition.Pump, Source.Output<T> {
  private final Origins.Input input;
  private final Outbox<T> out;
  private final Closeable resource;
  private final Read<T> read;
  private long rowsRead;
  private int sinceStep;

  private interface Read<T> {
    boolean next(SplitPump<T> pump) throws IOException;
  }

  private SplitPump(Origins.Input input, Outbox<T> out, Closeable resource, Read<T> read) {
    this.input = input;
    this.out = out;
    this.resource = resource;
    this.read = read;
  }

  static <T> SplitPump<T> ofRecords(Source.Split<T> split, Origins.Input input, Channel<T> out) {
    try {
      Source.Reader<T> reader = split.open();
      return new SplitPump<>(input, new Outbox<>(out), reader, reader::read);
    } catch (IOException | UncheckedIOException e) {
      throw unreadable(input.name(), e);
    }
  }

  /** Runs a stage straight on the columns, so that no record is built. */
  static <I, O> SplitPump<O> ofColumns(
      TableSplit<I> split,
      Origins.Input input,
      Stage.OnColumns<I, O> stage,
      Task<O> task,
      Outbox<O> out) {
    BitSet needed = new BitSet();
    Arrays.stream(stage.neededFields()).forEach(needed::set);
    Columns batch = new Columns(split.schema().fields(), TableSplit.BATCH_ROWS);
    try {
      TableSplit.TableReader reader = split.open(needed);
      return new SplitPump<>(
          input,
          out,
          reader,
          pump -> {
            try {
              return reader.fill(batch);
            } finally {
              pump.rowsRead += batch.size();
              pump.sinceStep += batch.size();
              batch.drain((from, to) -> stage.run(batch, from, to, input.base(), task), pump);
            }
          });
    } catch (IOException | UncheckedIOException e) {
      throw unreadable(input.name(), e);
    }
  }

  static TenonException unreadable(String name, Exception cause) {
    return new TenonException("cannot read " + name + ": " + cause, cause);
  }

  @Override
  public boolean step() {
    sinceStep = 0;
    try {
      boolean more = true;
      // Idle calls count too, so that a reader with nothing to give cannot outlast an interrupt.
      for (int calls = 0; more && Math.max(calls, sinceStep) < TableSplit.BATCH_ROWS; calls++) {
        more = read.next(this);
      }
      return more;
    } catch (IOException | UncheckedIOException e) {
      throw unreadable(input.name(), e);
    } finally {
      input.rowsRead().addAndGet(rowsRead);
      rowsRead = 0;
      out.flush();
    }
  }

  @Override
  public void row(T row, long line) {
    rowsRead++;
    sinceStep++;
    out.add(row, input.base() + Math.max(0, line));
  }

  @Override
  public void reject(List<Problem> problems) {
    if (problems.isEmpty()) {
      throw new IllegalArgumentException("a bad row needs at least one problem");
    }
    rowsRead++;
    sinceStep++;
    out.notice(new Notice(problems.stream().map(this::placed).toList(), false, null));
  }

  @Override
  public void warn(Problem problem) {
    out.notice(Notice.warning(placed(problem)));
  }

  private Problem placed(Problem problem) {
    return problem.source().isEmpty() ? problem.at(input.name(), problem.line()) : problem;
  }

  @Override
  public void close() {
    try {
      resource.close();
    } catch (IOException e) {
      throw unreadable(input.name(), e);
    }
  }
}

package dev.tenon.internal.source;

import dev.tenon.Problem;
import dev.tenon.Source;
import dev.tenon.internal.flow.Channel;
import dev.tenon.internal.flow.Notice;
import dev.tenon.internal.flow.Outbox;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.flow.RejectionSite;
import dev.tenon.internal.flow.Stopwatch;
import dev.tenon.internal.format.Batches;
import dev.tenon.internal.format.BulkOutput;
import dev.tenon.internal.format.Detecting;
import dev.tenon.spi.Batch;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Columns;
import dev.tenon.spi.Stage;
import dev.tenon.spi.TableSplit;
import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads one split of a source, as records or as columns. */
final class SplitPump<T> implements Partition.Pump, BulkOutput<T> {
  /** How long a slow reader may keep its rows, an interrupt and progress waiting. */
  private static final long PATIENCE_NANOS = 50_000_000;

  private final Origins.Input input;
  private final Stopwatch<T> watch;
  private final Outbox<T> out;
  private final Closeable resource;
  private final Read<T> read;
  private long rowsInStep;

  private interface Read<T> {
    boolean next(SplitPump<T> pump) throws IOException;
  }

  private SplitPump(
      Origins.Input input,
      Channel<T> channel,
      @Nullable Codec<T> codec,
      Closeable resource,
      Read<T> read) {
    this.input = input;
    watch = new Stopwatch<>(channel, input.nanos::addAndGet);
    out = new Outbox<>(watch, codec);
    this.resource = resource;
    this.read = read;
    input.restart();
  }

  static <T> SplitPump<T> ofRecords(
      Source.Split<T> split, Origins.Input input, @Nullable Codec<T> codec, Channel<T> out) {
    try {
      Source.Reader<T> reader = split.open();
      return new SplitPump<>(input, out, codec, reader, reader::read);
    } catch (Exception e) {
      throw input.unreadable(e);
    }
  }

  /** Gives ranges of columns in place of rows, one to a batch. */
  static SplitPump<ColumnRange> ofColumns(
      TableSplit<?> split,
      Origins.Input input,
      Stage.OnColumns<?, ?> stage,
      UnaryOperator<ColumnRange> handOver,
      Channel<ColumnRange> channel) {
    BitSet needed = new BitSet();
    Arrays.stream(stage.neededFields()).forEach(needed::set);
    Columns batch = new Columns(split.schema().fields(), Batches.ROWS, stage);
    try {
      TableSplit.TableReader reader = split.open(needed);
      return new SplitPump<>(
          input,
          channel,
          null,
          reader,
          pump -> {
            try {
              return reader.fill(batch);
            } finally {
              pump.rowsInStep += batch.size() + batch.skipped();
              batch.drain(
                  (from, to) -> {
                    if (from < to) {
                      pump.out.add(handOver.apply(new ColumnRange(batch, from, to)), input.base);
                      pump.out.flush();
                    }
                  },
                  pump);
            }
          });
    } catch (Exception e) {
      throw input.unreadable(e);
    }
  }

  @Override
  public boolean step() {
    boolean more;
    long started = watch.start();
    try {
      more = readBatch();
    } catch (Exception e) {
      // The rows before a failure still count, and what they run into comes first.
      out.flush();
      throw input.unreadable(e);
    } finally {
      input.rowsRead.addAndGet(rowsInStep);
      rowsInStep = 0;
      watch.stop(started);
    }
    out.flush();
    return more;
  }

  private boolean readBatch() throws IOException {
    long started = System.nanoTime();
    // Idle calls count too, so that a reader with nothing to give cannot outlast an interrupt.
    for (int calls = 1; read.next(this); calls++) {
      // The clock costs more than a row, so it is read after 1, 2, 4, 8... calls.
      if (Math.max(calls, rowsInStep) >= Batches.ROWS
          || (Integer.bitCount(calls) == 1 && System.nanoTime() - started > PATIENCE_NANOS)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void row(@Nullable T row, long line) {
    if (row == null) {
      reject(List.of(Problem.of("missing-value", "", "", "the row is null").at("", line)));
    } else {
      rowsInStep++;
      out.add(row, input.origin(line));
    }
  }

  @Override
  public void rows(Object[] rows, long firstLine) {
    rowsInStep += rows.length;
    out.addAll(new Batch<>(rows, input.origin(firstLine)));
  }

  @Override
  public void reject(List<Problem> problems) {
    if (problems.isEmpty()) {
      throw new IllegalArgumentException("a bad row needs at least one problem");
    }
    reject(problems, problems.get(0).line());
  }

  @Override
  public void reject(List<Problem> problems, long position) {
    rowsInStep++;
    List<Problem> placed =
        problems.size() == 1
            ? List.of(placed(problems.get(0)))
            : problems.stream().map(this::placed).toList();
    out.notice(
        Notice.badRow(placed, null, RejectionSite.source(input.number()), input.origin(position)));
  }

  @Override
  public void warn(Problem problem) {
    out.notice(Notice.warning(placed(problem), RejectionSite.source(input.number())));
  }

  private Problem placed(Problem problem) {
    return problem.at(
        problem.source().isEmpty() ? input.name : problem.source(), input.trueLine(problem.line()));
  }

  @Override
  public void close() {
    try {
      resource.close();
      if (resource instanceof Detecting detecting) {
        input.detected = detecting;
      }
    } catch (Exception e) {
      throw input.unreadable(e);
    }
  }
}

package dev.tenon.internal.flow;

import dev.tenon.TenonException;
import org.jspecify.annotations.Nullable;

/**
 * Runs a partition that has several consumers, and keeps it for them. Problems and a failure are
 * kept in their place among the rows, as they count only if some consumer reads that far.
 */
public final class Recorder<T> implements Partition.Pump {
  private final Partition<T> input;
  private final Outbox<Recording<T>> out;
  private final Recording<T> recording;
  private Partition.@Nullable Pump upstream;

  /** The partition whose one row, at its end, is the recording. */
  public static <T> Partition<Recording<T>> of(
      Partition<T> input, Recording.@Nullable RowStore<T> store) {
    return input.into(out -> new Recorder<>(input, new Recording<>(store), out));
  }

  private Recorder(Partition<T> input, Recording<T> recording, Channel<Recording<T>> out) {
    this.recording = recording;
    this.input = input;
    this.out = new Outbox<>(out);
  }

  @Override
  public boolean step() {
    try {
      if (upstream == null) {
        upstream = input.open(recording);
      }
      if (upstream.step()) {
        return true;
      }
      recording.end(null);
    } catch (TenonException e) {
      recording.end(e);
    }
    out.add(recording, 0);
    out.flush();
    return false;
  }

  @Override
  public void close() {
    if (upstream != null) {
      upstream.close();
    }
  }
}

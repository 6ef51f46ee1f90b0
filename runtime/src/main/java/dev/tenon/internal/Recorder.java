package dev.tenon.internal;

import dev.tenon.TenonException;
import org.jspecify.annotations.Nullable;

/**
 * Runs a partition that has several consumers, and keeps it for them. Problems and a failure are
 * kept in their place among the rows, as they count only if some consumer reads that far.
 */
final class Recorder<T> implements Partition.Pump {
  private final Partition<T> input;
  private final Outbox<Recording<T>> out;
  private final Recording<T> recording = new Recording<>();
  private Partition.@Nullable Pump upstream;

  /** The partition whose one row, at its end, is the recording. */
  static <T> Partition<Recording<T>> of(Partition<T> input) {
    return out -> new Recorder<>(input, out);
  }

  private Recorder(Partition<T> input, Channel<Recording<T>> out) {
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
    } catch (TenonException e) {
      recording.fail(e);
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

package dev.tenon.spark.internal;

import dev.tenon.Sink;
import dev.tenon.internal.Cleanup;
import dev.tenon.internal.Failures;
import dev.tenon.internal.cluster.TaskWrite;
import dev.tenon.internal.flow.Outbox;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.stage.CheckStage;
import dev.tenon.spi.Batch;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One attempt at one part of an output. Only the first part is written when it has no rows. */
final class PartWriter<T> {
  static final Codec<Written> CODEC = Bytes.INSTANCE;

  private final TaskWrite.Parts<T> parts;
  private final int part;
  private final TaskScope scope;
  private Sink.@Nullable Writer<T> writer;
  private long rows;

  /** A part that was written to its end. */
  record Written(int part, long attempt, long rows) {}

  private enum Bytes implements Codec<Written> {
    INSTANCE;

    @Override
    public void write(Written written, Encoder out) {
      out.putLong(written.part);
      out.putLong(written.attempt);
      out.putLong(written.rows);
    }

    @Override
    public Written read(Decoder in) {
      return new Written(in.getInt(), in.getLong(), in.getLong());
    }
  }

  private PartWriter(TaskWrite.Parts<T> parts, int part, TaskScope scope) {
    this.parts = parts;
    this.part = part;
    this.scope = scope;
  }

  /** The partition whose one row, after the problems, says what was written. */
  static <T> Partition<Written> of(
      Partition<T> rows, TaskWrite.Parts<T> parts, int part, TaskScope scope) {
    Partition<T> fitting = CheckStage.within(parts.limits(), rows, scope.origins);
    return channel -> {
      PartWriter<T> own = new PartWriter<>(parts, part, scope);
      scope.atEnd(own::abandon);
      Outbox<Written> out = new Outbox<>(channel);
      return fitting
          .open(batch -> writing(() -> own.write(batch)), out::notice)
          .then(() -> writing(() -> own.finish(out)));
    };
  }

  /** What a sink throws fails the task, and not just the partition, so that Spark tries again. */
  private static void writing(Cleanup.Action action) {
    try {
      action.run();
    } catch (Exception e) {
      throw new IllegalStateException(Failures.unwritable(e));
    }
  }

  private Sink.Writer<T> writer() throws IOException {
    if (writer == null) {
      writer = parts.writer(part, scope.attempt(), scope);
    }
    return writer;
  }

  private void write(Batch<T> batch) throws IOException {
    for (int i = 0; i < batch.size(); i++) {
      writer().write(batch.row(i));
    }
    rows += batch.size();
  }

  private void finish(Outbox<Written> out) throws IOException {
    if (rows > 0 || part == 0) {
      Sink.Writer<T> whole = writer();
      writer = null;
      whole.close();
      out.add(new Written(part, scope.attempt(), rows), 0);
      out.flush();
    }
  }

  private void abandon() {
    try {
      if (writer != null) {
        writer.close();
      }
    } catch (IOException | RuntimeException e) {
      // The failure that ended the attempt is the one to report.
    }
  }
}

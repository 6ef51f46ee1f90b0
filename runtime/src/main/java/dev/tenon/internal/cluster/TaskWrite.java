package dev.tenon.internal.cluster;

import dev.tenon.Problem;
import dev.tenon.Sink;
import dev.tenon.internal.format.Load;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A write whose parts can be written by tasks. A part may be attempted several times, even at once,
 * and only the attempt that is kept counts.
 */
public interface TaskWrite<T> extends Sink.Write<T> {
  /** Null if this one must be written in the process that began it after all. */
  @Nullable Parts<T> parts();

  /** Chooses an attempt whose writer was given all its rows, and closed. */
  void keep(int part, long attempt);

  /** The side of a write that goes to tasks. */
  interface Parts<T> extends Serializable {
    Sink.Writer<T> writer(int part, long attempt, Load.Buffers buffers) throws IOException;

    /** Makes a check for rows that the destination cannot take, or gives null if it takes all. */
    default @Nullable Function<T, List<Problem>> limits() {
      return null;
    }
  }

  /** A user's write is offered to tasks by being serializable. */
  static <T> @Nullable Parts<T> partsOf(Sink.Write<T> write) {
    if (write instanceof TaskWrite<T> own) {
      return own.parts();
    }
    return write instanceof Serializable
        ? (part, unusedAttempt, unusedBuffers) -> write.writer(part)
        : null;
  }

  static void keep(Sink.Write<?> write, int part, long attempt) {
    if (write instanceof TaskWrite<?> own) {
      own.keep(part, attempt);
    }
  }
}

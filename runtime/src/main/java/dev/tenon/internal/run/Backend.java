package dev.tenon.internal.run;

import dev.tenon.Sink;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.plan.PlanNode;
import java.io.IOException;
import java.util.OptionalLong;
import java.util.function.Function;

/**
 * Where one run's stages do their work. Streams, sinks and the account of problems are the same for
 * every engine.
 */
public interface Backend {
  /** All of a plan's rows in this process, with some more work done on each partition. */
  <T, R> Partition<R> whole(PlanNode<T> plan, Function<Partition<T>, Partition<R>> work);

  default <T> Sink.Write<T> begin(Sink<T> sink) throws IOException {
    return sink.begin();
  }

  /** Writes the rows where they are made, and counts them; empty if they must be written here. */
  default <T> OptionalLong writeInTasks(PlanNode<T> plan, Sink.Write<T> write) {
    return OptionalLong.empty();
  }

  /** Lets go of what the run held. */
  default void close() {}
}

package dev.tenon.spark.internal;

import dev.tenon.internal.disk.Sorter;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.internal.flow.Notice;
import dev.tenon.internal.format.Load;
import dev.tenon.internal.source.Origins;
import dev.tenon.internal.stage.Tally;
import dev.tenon.spi.Codec;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import org.apache.spark.util.Utils;

/** What one task has of its run: the inputs' names, memory and disk. It ends with the task. */
final class TaskScope implements Load.Buffers {
  final Origins origins;
  final Workspace workspace;

  /** The notices that were read from a persisted RDD, which keep their names in the next. */
  final Map<Notice, NoticeId> noticeIds = new WeakHashMap<>();

  /** Those of the stages that run in this task. */
  final List<Tally> tallies = new ArrayList<>();

  private final TaskContext task;

  /**
   * What goes to a task, to make its scope.
   *
   * @param memory 0 for a share of the executor's heap
   * @param slots how many tasks share that heap; 0 for one a core
   */
  record Settings(List<Origins.Known> inputs, long memory, int slots) implements Serializable {}

  TaskScope(Settings settings) {
    task = TaskContext.get();
    origins = Origins.of(settings.inputs);
    Runtime jvm = Runtime.getRuntime();
    // Spark keeps 60% of the heap for itself.
    long share =
        jvm.maxMemory() / 4 / (settings.slots > 0 ? settings.slots : jvm.availableProcessors());
    workspace =
        new Workspace(
            settings.memory > 0 ? settings.memory : share,
            1,
            Path.of(Utils.getLocalDir(SparkEnv.get().conf())));
    atEnd(workspace::close);
  }

  /** Runs when the task ends in any way, the latest first. */
  void atEnd(Runnable action) {
    TaskCompletionListener listener = unused -> action.run();
    task.addTaskCompletionListener(listener);
  }

  void stopIfKilled() {
    task.killTaskIfInterrupted();
  }

  /** Unique among the attempts of all tasks, and above 0. */
  long attempt() {
    return task.taskAttemptId() + 1;
  }

  /** Whether a failure is the machine's and not the data's, so that another attempt may pass. */
  boolean isWorthRetrying() {
    return origins.all().stream().anyMatch(Origins.Input::isBroken);
  }

  @Override
  public <V> Load.SortedBuffer<V> buffer(Codec<V> codec, Comparator<V> order) {
    return new Sorter<>(workspace, codec, order);
  }

  <V> Iterator<V> sorted(Iterator<V> values, Codec<V> codec, Comparator<V> order) {
    Load.SortedBuffer<V> sorter = buffer(codec, order);
    values.forEachRemaining(sorter::add);
    return Iterators.then(sorter.sorted(), sorter::close);
  }
}

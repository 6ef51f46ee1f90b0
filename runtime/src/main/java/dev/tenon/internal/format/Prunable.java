package dev.tenon.internal.format;

import dev.tenon.Source;
import dev.tenon.spi.Bound;
import dev.tenon.spi.Stage;
import java.util.List;

/**
 * A source that can leave out the parts whose rows would all be filtered away.
 *
 * @param <T> the record type
 */
public interface Prunable<T> extends Source<T> {
  /**
   * This source without those parts.
   *
   * @param isRecordPlain whether its fields are known to be the values that were read, whatever its
   *     constructor
   */
  Source<T> within(List<Bound> bounds, boolean isRecordPlain);

  /** As much of any source as a stage needs, which must be its only reader. */
  static <T> Source<T> forStage(Source<T> source, Stage<T, ?> stage) {
    return source instanceof Prunable<T> own && !stage.sourceBounds().isEmpty()
        ? own.within(stage.sourceBounds(), stage instanceof Stage.OnColumns)
        : source;
  }
}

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
    List<Bound> bounds =
        stage instanceof Stage.OnColumns<T, ?> own && !own.bounds().isEmpty()
            ? own.bounds()
            : stage.sourceBounds();
    return source instanceof Prunable<T> parts && !bounds.isEmpty()
        ? parts.within(bounds, stage instanceof Stage.OnColumns)
        : source;
  }
}

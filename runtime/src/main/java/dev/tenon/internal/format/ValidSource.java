package dev.tenon.internal.format;

import dev.tenon.Source;
import dev.tenon.spi.GeneratedSchema;
import org.jspecify.annotations.Nullable;

/**
 * A source whose rows satisfy their schema by the way it reads them, so that nothing checks them
 * again. Its readers may be moved from one thread to another between calls.
 *
 * @param <T> the record type
 */
@FunctionalInterface
public interface ValidSource<T> extends Source<T> {
  /** That schema, if the source can tell it. */
  default @Nullable GeneratedSchema<T> schema() {
    return null;
  }
}

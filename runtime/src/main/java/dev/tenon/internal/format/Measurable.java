package dev.tenon.internal.format;

import dev.tenon.Source;
import java.io.IOException;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A source that can say how much of it has been read.
 *
 * @param <T> the record type
 */
public interface Measurable<T> extends Source<T> {
  /** Its size as it is stored, unless some of it is a stream. */
  OptionalLong bytes() throws IOException;

  /** Its splits in one run, which tell any consumer of the bytes that they read, on any thread. */
  List<Split<T>> splits(Versions versions, @Nullable LongConsumer onRead) throws IOException;
}

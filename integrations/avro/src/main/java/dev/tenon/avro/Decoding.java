package dev.tenon.avro;

import java.io.IOException;
import org.apache.avro.io.Decoder;
import org.jspecify.annotations.Nullable;

/**
 * Reads a value of one schema. For one that has no Java value it gives an {@code
 * UnfitValueException}, and does not throw it, as the rest of the row must be read too.
 */
interface Decoding {
  @Nullable Object read(Decoder in) throws IOException;
}

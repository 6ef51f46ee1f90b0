package dev.tenon.io.internal.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.internal.text.Refusal;
import dev.tenon.io.internal.values.Rejected;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads the value whose first token is current, and stops on its last, even if it is rejected. */
@FunctionalInterface
interface ValueReader {
  /**
   * The value, or null if it is absent. Is not called on a JSON null.
   *
   * @throws Rejected if it is well-formed JSON, but no value of the type
   */
  @Nullable Object readPresent(Cursor in) throws IOException;

  default @Nullable Object readOptional(Cursor in) throws IOException {
    return in.parser().hasToken(JsonToken.VALUE_NULL) ? null : readPresent(in);
  }

  default Object readRequired(Cursor in) throws IOException {
    Object value = readOptional(in);
    if (value == null) {
      throw in.reject(Refusal.missing(in.parser().getText()));
    }
    return value;
  }
}

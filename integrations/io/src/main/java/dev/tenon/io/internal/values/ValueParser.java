package dev.tenon.io.internal.values;

import dev.tenon.internal.text.Refusal;

/** Makes a value of one type from its text. Parsers hold no state. */
@FunctionalInterface
public interface ValueParser {
  /**
   * The value, boxed.
   *
   * @throws Refusal if the text has no reading, or more than one
   */
  Object parse(String text);
}

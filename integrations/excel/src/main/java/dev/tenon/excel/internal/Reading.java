package dev.tenon.excel.internal;

import dev.tenon.internal.text.Refusal;
import dev.tenon.io.internal.values.ValueParser;
import org.jspecify.annotations.Nullable;

/**
 * A cell made ready for a field.
 *
 * @param text what the cell shows, in plain or ISO form
 * @param parser null if the text is read like any that was typed
 */
record Reading(String text, @Nullable ValueParser parser) {
  static Reading asTyped(String text) {
    return new Reading(text, null);
  }

  static Reading refused(String text, String reason) {
    return new Reading(
        text,
        shown -> {
          throw Refusal.bad(shown, reason);
        });
  }
}

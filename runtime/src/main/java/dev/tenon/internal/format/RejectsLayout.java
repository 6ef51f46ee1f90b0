package dev.tenon.internal.format;

import org.jspecify.annotations.Nullable;

/**
 * How a source's bad records stand in a file that its format reads again. Those with equal headings
 * and kinds share a file.
 */
public interface RejectsLayout {
  /** The name of the column or the key that holds the reason. */
  String REASON = "tenon_problem";

  /** What is added to the name of a column that a folder's key overrules. */
  String OVERRULED = " (overruled)";

  /** The format, by a name of its own. */
  String kind();

  /** The lines before the first record, with their ends. */
  default String heading() {
    return "";
  }

  /** The same after the last. */
  default String ending() {
    return "";
  }

  /** A record together with its reason, or null if it has no place for one. */
  default @Nullable String withReason(String raw, String reason) {
    return null;
  }

  /** Records as they are, between lines that their reader passes over. */
  record Plain(String kind, String heading, String ending) implements RejectsLayout {}
}

package dev.tenon.internal.format;

import org.jspecify.annotations.Nullable;

/** A split whose name and whose rows' lines are not all that there is to say of where those lie. */
public interface Located {
  /** Its file. */
  String path();

  /** It is known once the split has been opened. */
  default @Nullable String sheet() {
    return null;
  }

  /** Null unless its rows come with positions in place of lines. */
  default @Nullable SharedLines sharedLines() {
    return null;
  }
}

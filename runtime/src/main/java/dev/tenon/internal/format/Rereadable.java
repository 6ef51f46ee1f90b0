package dev.tenon.internal.format;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A split that can be gone through again, to find the records of its bad rows. Good rows pay
 * nothing for that.
 */
public interface Rereadable {
  /** Starts at the first record of the whole input. */
  Cursor reread() throws IOException;

  /** What all the pieces of one input have in common. */
  default Rereadable whole() {
    return this;
  }

  /** Whether that takes so much longer than reading that it should wait until somebody asks. */
  default boolean isSlowToReread() {
    return false;
  }

  /**
   * A record as text.
   *
   * @param position its line, unless rows have {@link SharedLines}
   */
  record Raw(long position, String text) {}

  /** Goes through the records, and only forwards. */
  interface Cursor extends Closeable {
    /** The first record at or after a position, or null if there is none. */
    @Nullable Raw from(long position) throws IOException;

    RejectsLayout layout();
  }
}

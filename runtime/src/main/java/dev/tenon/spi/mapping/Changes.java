package dev.tenon.spi.mapping;

import dev.tenon.spi.BadValue;
import java.util.ArrayList;
import java.util.List;

/** The writes of one update, which wait until every value has been computed and checked. */
public final class Changes {
  private final List<Runnable> writes = new ArrayList<>();

  /** Starts with none. */
  public Changes() {}

  /** Adds a write. */
  public void add(Runnable write) {
    writes.add(write);
  }

  /** Makes the writes, in order. */
  public void apply() {
    writes.forEach(Runnable::run);
  }

  /** Ends the update if a {@code with} method gave a copy, and left the object as it was. */
  public static void requireSame(Object returned, Object target, String method) {
    if (returned != target) {
      throw new BadValue(
          "not-writable", null, method + " returns a copy, so it cannot update; add a setter");
    }
  }
}

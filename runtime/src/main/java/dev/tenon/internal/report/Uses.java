package dev.tenon.internal.report;

import dev.tenon.Outline.Use;

/** How the ways to depend on a field add up along a chain of steps. */
public final class Uses {
  private Uses() {}

  /** Whether the field's value is passed on, and does not just decide about others. */
  public static boolean isDirect(Use use) {
    return use == Use.COPIED || use == Use.COMPUTED || use == Use.AGGREGATED;
  }

  /** How a field is used, when what was made of it in one way is then used in another. */
  public static Use through(Use later, Use earlier) {
    return !isDirect(later) || later.compareTo(earlier) > 0 ? later : earlier;
  }
}

package dev.tenon.internal;

/** Where a row came from, as messages say it. */
public final class Places {
  private Places() {}

  /** Such as {@code staff.csv:12}, or the empty string if nothing is known. */
  public static String of(String group, String source, long line) {
    if (group.isEmpty()) {
      return line <= 0 ? source : (source.isEmpty() ? "line " : source + ":") + line;
    }
    return group
        + (source.isEmpty() ? "" : " in " + source)
        + (line <= 0 ? "" : ", from line " + line + " on");
  }
}

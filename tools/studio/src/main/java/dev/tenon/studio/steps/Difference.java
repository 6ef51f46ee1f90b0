package dev.tenon.studio.steps;

/** Puts some text in the place of that between two offsets. */
public record Difference(int start, int end, String text) {

  /** The least that makes one text of another, by what they start and end with. */
  public static Difference between(String old, String changed) {
    int most = Math.min(old.length(), changed.length());
    int same = 0;
    while (same < most && old.charAt(same) == changed.charAt(same)) {
      same++;
    }
    int sameAtEnd = 0;
    while (same + sameAtEnd < most
        && old.charAt(old.length() - 1 - sameAtEnd)
            == changed.charAt(changed.length() - 1 - sameAtEnd)) {
      sameAtEnd++;
    }
    return new Difference(
        same, old.length() - sameAtEnd, changed.substring(same, changed.length() - sameAtEnd));
  }
}

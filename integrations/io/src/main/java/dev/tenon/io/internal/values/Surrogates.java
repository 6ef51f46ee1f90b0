package dev.tenon.io.internal.values;

/** Half of a surrogate pair, which UTF-8 cannot hold, and which encoders turn into {@code ?}. */
public final class Surrogates {
  public static final String FAULT = "has half of a surrogate pair, which UTF-8 cannot hold";

  private Surrogates() {}

  public static boolean hasLone(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isSurrogate(text.charAt(i))
          && !Character.isSupplementaryCodePoint(text.codePointAt(i++))) {
        return true;
      }
    }
    return false;
  }
}

package dev.tenon.internal;

/** The limit on a number in a text, past which it is refused before any arithmetic. */
public final class Digits {
  /** The most digits, and the largest exponent. */
  public static final int MOST = 1000;

  private Digits() {}

  /** Signs, marks and an exponent do not count, unless they are as many again. */
  public static boolean areTooMany(String number) {
    return number.length() > MOST
        && (number.length() > 2 * MOST
            || number
                    .chars()
                    .takeWhile(c -> c != 'e' && c != 'E')
                    .filter(Character::isDigit)
                    .count()
                > MOST);
  }
}

package dev.tenon.spi;

/** What a {@link Codec} writes to. An engine also weighs values by having them written. */
public interface Encoder {
  /** Writes a whole number of any width. */
  void putLong(long value);

  /** Writes a double, bit for bit. */
  void putDouble(double value);

  /** Writes a text, with its length. */
  void putString(String value);

  /** Writes an array, with its length. */
  void putBytes(byte[] value);

  /** Says that what follows is held in an object of its own. It takes no bytes. */
  default void startObject() {}
}

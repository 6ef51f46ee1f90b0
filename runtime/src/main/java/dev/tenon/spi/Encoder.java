package dev.tenon.spi;

/** What a {@link Codec} writes to. An engine also weighs values by having them written. */
public interface Encoder {
  void putLong(long value);

  void putDouble(double value);

  void putString(String value);

  void putBytes(byte[] value);

  /** Says that what follows is held in an object of its own. It takes no bytes. */
  default void startObject() {}
}

package dev.tenon.spi;

/** What a {@link Codec} reads from, in the order in which it wrote. */
public interface Decoder {
  long getLong();

  default int getInt() {
    return (int) getLong();
  }

  double getDouble();

  String getString();

  byte[] getBytes();
}

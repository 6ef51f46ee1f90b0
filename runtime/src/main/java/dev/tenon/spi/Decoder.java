package dev.tenon.spi;

/** What a {@link Codec} reads from, in the order in which it wrote. */
public interface Decoder {
  /** Reads what {@link Encoder#putLong} wrote. */
  long getLong();

  /** The same for a number that is known to fit. */
  default int getInt() {
    return (int) getLong();
  }

  /** Reads what {@link Encoder#putDouble} wrote. */
  double getDouble();

  /** Reads what {@link Encoder#putString} wrote. */
  String getString();

  /** Reads what {@link Encoder#putBytes} wrote, into a new array. */
  byte[] getBytes();
}

package dev.tenon.io.internal.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;

/** Writes texts and doubles just as the generator does, but the usual ones sooner. */
final class ScalarWriter {
  private static final int MILLION = 1_000_000;

  // In millionths. Any other double is spelt with an exponent.
  private static final long LEAST_PLAIN = 1000;
  private static final long PAST_PLAIN = 10_000_000L * MILLION;

  private final JsonGenerator out;
  private final char[] chars = new char[128];

  ScalarWriter(JsonGenerator out) {
    this.out = out;
  }

  /** The generator's loop over an array is tighter than that over a text of either encoding. */
  void write(String text) throws IOException {
    if (text.length() > chars.length) {
      out.writeString(text);
    } else {
      text.getChars(0, text.length(), chars, 0);
      out.writeString(chars, 0, text.length());
    }
  }

  /**
   * No two decimals of up to 15 digits are the same double. So one of six places that gives it back
   * is its shortest, which then needs no search.
   */
  void write(double value) throws IOException {
    double size = Math.abs(value);
    long millionths = Math.round(size * MILLION);
    if (millionths < LEAST_PLAIN
        || millionths >= PAST_PLAIN
        || millionths / (double) MILLION != size) {
      out.writeNumber(value);
      return;
    }
    chars[0] = '-';
    int point = NumberOutput.outputInt((int) (millionths / MILLION), chars, 1);
    // The leading 1 keeps the fraction's zeros, and then gives way to the point.
    int end = NumberOutput.outputInt(MILLION + (int) (millionths % MILLION), chars, point);
    chars[point] = '.';
    while (end > point + 2 && chars[end - 1] == '0') {
      end--;
    }
    int start = value < 0 ? 0 : 1;
    out.writeRaw(chars, start, end - start);
  }
}

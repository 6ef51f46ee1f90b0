package dev.tenon.io.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The JDK's decoder is the oracle. */
class Utf8ScreenTest {
  private static final byte[] EDGES =
      HexFormat.of().parseHex("00417f808f909fa0bfc0c1c2dfe0e1ecedeeeff0f1f3f4f5ff");

  private final byte[] padded = new byte[1 << 15];
  private final Utf8Screen screen = new Utf8Screen(padded);

  @Test
  void judgesEveryPairAndAllFoursOfEdgeBytesAsTheDecoderDoes() {
    List<String> differing = new ArrayList<>();
    for (int pair = 0; pair < 1 << 16; pair++) {
      for (int continuations = 0; continuations <= 2; continuations++) {
        byte[] text = {(byte) (pair >> 8), (byte) pair, (byte) 0x80, (byte) 0xBF};
        compare(Arrays.copyOf(text, 2 + continuations), pair % 11, differing);
      }
    }
    int kinds = EDGES.length;
    for (int four = 0; four < kinds * kinds * kinds * kinds; four++) {
      byte[] text = new byte[4];
      for (int i = 0, rest = four; i < text.length; i++, rest /= kinds) {
        text[i] = EDGES[rest % kinds];
      }
      compare(text, four % 11, differing);
    }
    assertThat(differing).isEmpty();
  }

  @Test
  void findsOneWrongByteAnywhereInALongText() {
    byte[] good = ("Zürich 東京 😀 ".repeat(200) + "plain".repeat(2000) + "é").getBytes(UTF_8);
    assertThat(passes(good, 0)).isTrue();
    Random random = new Random(17);
    List<String> differing = new ArrayList<>();
    for (int at = 0; at < good.length; at++) {
      byte[] text = good.clone();
      text[at] = EDGES[random.nextInt(EDGES.length)];
      compare(text, 0, differing);
    }
    assertThat(differing).isEmpty();
  }

  private void compare(byte[] text, int spacesBefore, List<String> differing) {
    boolean decodes =
        !UTF_8
            .newDecoder()
            .decode(ByteBuffer.wrap(text), CharBuffer.allocate(text.length), true)
            .isError();
    if (passes(text, spacesBefore) != decodes) {
      differing.add(HexFormat.of().formatHex(text));
    }
  }

  private boolean passes(byte[] text, int spacesBefore) {
    int start = Utf8Screen.CONTEXT + spacesBefore;
    int end = start + text.length + 1;
    Arrays.fill(padded, 0, start, (byte) ' ');
    System.arraycopy(text, 0, padded, start, text.length);
    padded[end - 1] = ' ';
    // What lies past the range must not count.
    Arrays.fill(padded, end, end + Long.BYTES, (byte) 0xFF);
    return screen.passes(Utf8Screen.CONTEXT, end);
  }
}

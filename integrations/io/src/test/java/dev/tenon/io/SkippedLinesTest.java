package dev.tenon.io;

import static dev.tenon.io.Outcome.utf8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.annotations.LineFormat;
import dev.tenon.annotations.LineFormats;
import dev.tenon.annotations.Schema;
import org.junit.jupiter.api.Test;

class SkippedLinesTest {
  @Schema
  @LineFormats(@LineFormat(id = "pair", pattern = "{key}={value}", example = "a=1"))
  record Pair(String key, int value) {}

  private static final Lines<Pair> PAIRS = Lines.of(SkippedLinesTest_PairSchema.INSTANCE);

  @Test
  void linesAmongMatchingOnesGiveOneWarning() {
    String text = "A title\na=1\n# a comment\nb: 2\nc=3\nd=\n";
    assertThat(Outcome.of(PAIRS.read(utf8(text))).warnings())
        .singleElement()
        .asString()
        .contains("stream:4: [skipped-lines] \"b: 2\"", "like 1 more", "skipOthers()");
    assertThat(Outcome.of(PAIRS.skipOthers().read(utf8(text))).warnings()).isEmpty();
  }
}

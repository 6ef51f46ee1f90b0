package dev.tenon.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Progress;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
  private record At(
      long rowsRead,
      long rowsRejected,
      long bytesRead,
      OptionalLong bytesInAll,
      Duration elapsed,
      boolean isLast)
      implements Progress {}

  /** A file of 4 GB, of which a fortieth is read each second. */
  private static Progress file(double seconds, boolean last) {
    long bytes = Math.min(4_000_000_000L, (long) (seconds * 1e8));
    return new At(
        bytes / 100,
        0,
        bytes,
        OptionalLong.of(4_000_000_000L),
        Duration.ofMillis((long) (1000 * seconds)),
        last);
  }

  private static String shown(boolean terminal, Progress... each) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Stream.of(each).forEach(new ProgressBar(new PrintStream(bytes, false, UTF_8), terminal));
    return bytes.toString(UTF_8).replace(System.lineSeparator(), "\n");
  }

  @Test
  void aTerminalHasOneLineThatIsDrawnOver() {
    String text = shown(true, file(0.5, false), file(10, false), file(45, false), file(50, true));

    assertThat(Stream.of(text.split("\r", -1)))
        .allMatch(line -> line.length() <= 80)
        .map(String::stripTrailing)
        .containsExactly(
            "",
            "[####............] 25% 1.0 GB of 4.0 GB, 1,000,000 rows/s, 0:30 left",
            "[################] 100% 4.0 GB of 4.0 GB, 888,889 rows/s, running for 0:45",
            "[################] 100% 4.0 GB of 4.0 GB, 800,000 rows/s, took 0:50");
    assertThat(text).containsOnlyOnce("\n").endsWith("\n");
  }

  @Test
  void theBarShrinksBeforeAWordIsCut() {
    At late =
        new At(
            30_000_000,
            2,
            369_400_000,
            OptionalLong.of(369_400_000),
            Duration.ofSeconds(20),
            false);

    assertThat(shown(true, late))
        .isEqualTo(
            "\r[########] 100% 369.4 MB of 369.4 MB, 1,500,000 rows/s, running for 0:20, 2 bad");
  }

  @Test
  void aLogHasALineEveryTenSecondsAndAtTheEnd() {
    assertThat(
            shown(
                false,
                file(9, false),
                file(10, false),
                file(19, false),
                file(20, false),
                file(21, true)))
        .isEqualTo(
            """
            25% 1.0 GB of 4.0 GB, 1,000,000 rows/s, 0:30 left
            50% 2.0 GB of 4.0 GB, 1,000,000 rows/s, 0:20 left
            52% 2.1 GB of 4.0 GB, 1,000,000 rows/s, took 0:21
            """);
  }

  @Test
  void withoutASizeThereIsNoGuess() {
    assertThat(
            shown(false, new At(7_200_000, 3, 0, OptionalLong.empty(), Duration.ofHours(2), false)))
        .isEqualTo("7,200,000 rows, 1,000 rows/s, running for 2:00:00, 3 bad\n");
  }

  @Test
  void aShortRunShowsNothing() {
    assertThat(shown(true, file(0.2, false), file(0.9, true))).isEmpty();
    assertThat(shown(false, file(5, false), file(9, true))).isEmpty();
  }
}

package dev.tenon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TicksSampleTest {
  private static final Path DATA = Path.of("data", "ticks");

  @TempDir Path input;
  @TempDir Path output;

  @Test
  void findsTheHighOfEachWindow() {
    assertAnswer(
        DATA,
        "highs.csv",
        """
        ticker,start,high
        CHEESE,2030-01-07T09:30:00Z,21.25
        CHEESE,2030-01-07T09:35:00Z,19.75
        CHEESE,2030-01-07T09:40:00Z,22.00
        OXYGEN,2030-01-07T09:30:00Z,10.00
        OXYGEN,2030-01-07T09:35:00Z,12.40
        ROVERS,2030-01-07T09:30:00Z,43.00
        ROVERS,2030-01-07T09:35:00Z,50.00
        ROVERS,2030-01-07T09:40:00Z,43.00
        """);
  }

  @Test
  void summarisesEachTicker() {
    assertAnswer(
        DATA,
        "summaries.csv",
        """
        ticker,trades,volume,low,high
        CHEESE,5,1300,19.75,22.00
        ROVERS,4,460,41.50,50.00
        OXYGEN,3,1950,10.00,12.40
        """);
  }

  @Test
  void ranksTradesWithTiesToTheEarlier() {
    assertAnswer(
        DATA,
        "dearest.csv",
        """
        time,ticker,price,volume
        2030-01-07T09:35:00Z,ROVERS,50.00,200
        2030-01-07T09:34:59Z,ROVERS,43.00,80
        2030-01-07T09:42:50Z,ROVERS,43.00,60
        """);
  }

  @Test
  void scalesPricesFromZeroToOne() throws IOException {
    assertAnswer(
        ticksAt("20", "10", "40"),
        "scaled.csv",
        """
        time,ticker,price,scaled
        2030-01-07T10:00:00Z,A,20,0.333
        2030-01-07T10:00:00Z,A,10,0.000
        2030-01-07T10:00:00Z,A,40,1.000
        """);
  }

  @Test
  void scalesALonePriceToZero() throws IOException {
    assertAnswer(
        ticksAt("20"), "scaled.csv", "time,ticker,price,scaled\n2030-01-07T10:00:00Z,A,20,0\n");
  }

  @Test
  void scalesNoTicksToNoRows() throws IOException {
    assertAnswer(ticksAt(), "scaled.csv", "time,ticker,price,scaled\n");
  }

  @Test
  void namesABadPriceAndWritesOnlyItsPage() throws IOException {
    Run run = Run.sample("ticks", ticksAt("20", "dear"), output);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("ticks.csv:3", "price", "dear").hasLineCount(1);
    assertThat(output.toFile().list()).containsExactly("run.html");
  }

  private Path ticksAt(String... prices) throws IOException {
    StringBuilder text = new StringBuilder("time,ticker,price,volume\n");
    for (String price : prices) {
      text.append("2030-01-07T10:00:00Z,A,").append(price).append(",1\n");
    }
    Files.writeString(input.resolve("ticks.csv"), text);
    return input;
  }

  private void assertAnswer(Path folder, String name, String expected) {
    Run run = Run.sample("ticks", folder, output);

    assertThat(run.err()).isEmpty();
    assertThat(output.resolve(name)).hasContent(expected);
    assertThat(run.out()).contains("Wrote " + output.resolve(name) + "\n" + expected + "\n");
  }
}

package dev.tenon.samples.ticks;

import dev.tenon.Rows;
import dev.tenon.annotations.DeriveResult;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import java.time.Duration;
import java.time.Instant;

/** Four questions about trades. {@code @DeriveResult} has Tenon write the result records too. */
@Transforms
interface Ticks {

  /** The highest price of each ticker in each time window. */
  @DeriveResult
  @Steps(
      """
      fuse start = windowStart(time, $width)
      aggregate by ticker, start { high = max(price) }
      sort by ticker, start
      """)
  Rows<High> highs(Rows<Tick> ticks, Duration width);

  @DeriveResult
  @Steps(
      """
      aggregate by ticker {
        trades = count()
        volume = sum(volume)
        low = min(price)
        high = max(price)
      }
      """)
  Rows<Summary> summaries(Rows<Tick> ticks);

  /** The trades at the highest prices. A tie goes to the earlier row. */
  @Steps("top $k by price desc")
  Rows<Tick> dearest(Rows<Tick> ticks, int k);

  /** Each price on a scale from the lowest of all, 0, to the highest, 1. */
  @DeriveResult
  @Steps(
      """
      let range = { aggregate { low = min(price), width = max(price) - min(price) } }
      add scaled = $range.width == 0 ? 0 : round((price - $range.low) / $range.width, 3)
      require scaled
      remove volume
      """)
  Rows<Scaled> scaled(Rows<Tick> ticks);

  static Instant windowStart(Instant time, Duration width) {
    long seconds = time.getEpochSecond();
    return Instant.ofEpochSecond(seconds - Math.floorMod(seconds, width.toSeconds()));
  }
}

package dev.tenon.testkit;

import dev.tenon.Rows;
import dev.tenon.annotations.Key;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Plain rows, which every connector can hold, for the tests that are not about types. */
@Transforms
interface Sales {
  @Schema
  record Sale(@Key long id, String note, @Nullable Integer amount) implements Samples.Row {}

  /** A sale with no amount is a bad row of this. */
  @Schema(skipUnused = true)
  record Priced(@Key long id, String note, int amount) implements Samples.Row {}

  record Total(long amount) {}

  @Steps("aggregate { amount = sum(amount) }")
  Rows<Total> total(Rows<Priced> sales);

  /** Their notes do not compress well, so that a file of them is cut into pieces. */
  static List<Sale> between(long firstId, long lastId) {
    return LongStream.rangeClosed(firstId, lastId)
        .mapToObj(id -> new Sale(id, "n" + Long.toHexString(id * 0x9E3779B97F4A7C15L), (int) id))
        .toList();
  }
}

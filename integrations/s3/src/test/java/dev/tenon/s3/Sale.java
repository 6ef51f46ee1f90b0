package dev.tenon.s3;

import dev.tenon.annotations.Schema;
import dev.tenon.io.Csv;
import dev.tenon.parquet.Parquet;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;

@Schema
record Sale(int id, String shop, String receipt) {
  static final Csv<Sale> CSV = Csv.of(SaleSchema.INSTANCE);
  static final Parquet<Sale> PARQUET = Parquet.of(SaleSchema.INSTANCE);

  /** As CSV, these need three parts of an upload. */
  static final List<Sale> MANY = some(400_000, "Oslo");

  /** The shops take equal stretches, in their order. */
  static List<Sale> some(int count, String... shops) {
    Random random = new Random(count);
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                new Sale(
                    i,
                    shops[i * shops.length / count],
                    new UUID(random.nextLong(), random.nextLong()).toString()))
        .toList();
  }
}

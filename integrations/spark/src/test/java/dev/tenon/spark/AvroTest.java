package dev.tenon.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Engine;
import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import dev.tenon.avro.Avro;
import dev.tenon.spark.Sales.Sale;
import jakarta.validation.constraints.Max;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A format on the connector kit, in tasks. */
class AvroTest {
  @Schema
  record Modest(long id, @Max(96) int amount) {}

  @Test
  void blocksAreSharedAmongTasksAndKeepTheirLines(@TempDir Path folder) throws IOException {
    Avro<Sale> avro = Avro.of(Sales_SaleSchema.INSTANCE);
    List<Sale> sales = Sales.some(30_000);
    Path file = folder.resolve("sales.avro");
    Path parts = folder.resolve("parts");
    Rows.of(sales).writeTo(avro.write(file));
    Rows<Modest> modest = Avro.of(AvroTest_ModestSchema.INSTANCE).read(file);

    try (SparkSession spark = Sessions.local().getOrCreate()) {
      SparkEngine engine = Sessions.engine(spark, 40_000, true);
      Answer<Modest> answer = Answer.of(engine, modest);
      assertThat(answer).isEqualTo(Answer.of(Engine.local(), modest));
      assertThat(answer.badRows().get(300)).contains("sales.avro:" + 97 * 301);

      engine.run(avro.read(file), avro.write(parts));
      assertThat(engine.toList(avro.read(parts))).isEqualTo(sales);
    }
    assertThat(avro.read(parts).toList()).isEqualTo(sales);
    try (Stream<Path> written = Files.list(parts)) {
      assertThat(written.filter(part -> part.toString().endsWith(".avro"))).hasSizeGreaterThan(3);
    }
  }
}

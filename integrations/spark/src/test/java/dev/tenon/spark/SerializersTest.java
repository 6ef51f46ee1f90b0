package dev.tenon.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Engine;
import dev.tenon.Rows;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SerializersTest {
  @ParameterizedTest
  @ValueSource(strings = {"JavaSerializer", "KryoSerializer"})
  void recordsNeedNotBeSerializable(String serializer, @TempDir Path folder) throws IOException {
    Rows<Sales.Sale> sales = Sales.CSV.read(Sales.untidyFile(folder, 3000));
    Rows<Sales.Product> products =
        Rows.of(IntStream.range(0, 250).mapToObj(i -> new Sales.Product(i, "p" + i)).toList());
    List<Rows<?>> pipelines =
        List.of(new SalesImpl().totals(sales), new SalesImpl().named(sales, products));
    SparkSession spark =
        Sessions.local()
            .config("spark.serializer", "org.apache.spark.serializer." + serializer)
            .getOrCreate();
    try {
      for (Rows<?> rows : pipelines) {
        Answer<?> local = Answer.of(Engine.local(), rows);
        assertThat(local.rejected()).isEqualTo(6);
        assertThat(Answer.of(Sessions.engine(spark, 20_000, true), rows)).isEqualTo(local);
        assertThat(Answer.of(Sessions.engine(spark, 20_000, false), rows)).isEqualTo(local);
      }
    } finally {
      spark.stop();
    }
  }
}

package dev.tenon.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Engine;
import dev.tenon.Rows;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** What one JVM hides: an enum's hash code differs between executors, and an executor can die. */
@EnabledIfSystemProperty(named = "tenon.executors", matches = "true")
class TwoExecutorsTest {
  @Test
  @Timeout(300)
  void theAnswerIsTheSameWhenAnExecutorDies(@TempDir Path folder) throws Exception {
    Rows<Sales.Sale> sales = Sales.CSV.read(Sales.untidyFile(folder, 50_000));
    Path spent = Files.createFile(folder.resolve("spent"));
    Path marker = folder.resolve("halted");
    Answer<Sales.Total> local =
        Answer.of(Engine.local(), new SalesImpl().haltingOnce(sales, 40_000, spent.toString()));
    Files.createDirectories(Path.of(System.getenv("SPARK_HOME"), "jars"));
    SparkSession spark =
        Sessions.local()
            .master("local-cluster[2,1,600]")
            .config("spark.executor.memory", "600m")
            .config("spark.executor.extraClassPath", System.getProperty("java.class.path"))
            .config("spark.shuffle.io.maxRetries", 0)
            .getOrCreate();
    try {
      SparkEngine engine = Sessions.engine(spark, 100_000, true);

      // The driver counts as one.
      while (spark.sparkContext().statusTracker().getExecutorInfos().length < 3) {
        Thread.sleep(100);
      }
      assertThat(Answer.of(engine, new SalesImpl().totals(sales)))
          .isEqualTo(Answer.of(Engine.local(), new SalesImpl().totals(sales)));
      assertThat(Answer.of(engine, new SalesImpl().haltingOnce(sales, 40_000, marker.toString())))
          .isEqualTo(local);
      assertThat(marker).exists();
    } finally {
      spark.stop();
    }
  }
}

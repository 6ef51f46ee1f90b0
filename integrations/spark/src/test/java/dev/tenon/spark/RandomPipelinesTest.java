package dev.tenon.spark;

import dev.tenon.processor.proof.RandomPipelines;
import dev.tenon.processor.proof.Setting;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class RandomPipelinesTest {
  private SparkSession spark;

  @TestFactory
  Stream<DynamicTest> agreeWithTheReference() {
    return RandomPipelines.on(20, this::settings);
  }

  private List<Setting> settings(ClassLoader pipelines) {
    stop();
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    // Executors load classes as the thread that started them did.
    Thread.currentThread().setContextClassLoader(pipelines);
    try {
      spark = Sessions.local().getOrCreate();
    } finally {
      Thread.currentThread().setContextClassLoader(before);
    }
    return List.of(
        new Setting("Spark with broadcasts", 1, () -> Sessions.engine(spark, 1 << 20, true)),
        new Setting(
            "Spark in small pieces", 3, () -> Sessions.engine(spark, 600, false).taskMemory(1)));
  }

  @AfterEach
  void stop() {
    if (spark != null) {
      spark.stop();
    }
  }
}

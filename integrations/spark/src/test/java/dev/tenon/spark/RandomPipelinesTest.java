package dev.tenon.spark;

import dev.tenon.Engine;
import dev.tenon.processor.proof.FileFormat;
import dev.tenon.processor.proof.RandomPipelines;
import dev.tenon.processor.proof.Setting;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class RandomPipelinesTest {
  @TempDir Path folder;
  private SparkSession spark;

  @TestFactory
  Stream<DynamicTest> agreeWithTheReference() {
    return RandomPipelines.on(20, this::settings);
  }

  /**
   * It is here as this module has all the formats. With so little memory, a join's input waits on
   * disk.
   */
  @TestFactory
  Stream<DynamicTest> theLocalEngineAgreesFromEveryFormat() {
    Setting roomy = new Setting("one thread", 1, () -> Engine.local().threads(1));
    Setting tight =
        new Setting("three threads and 1 byte", 1, () -> Engine.local().threads(3).memory(1));
    List<Setting> settings = new ArrayList<>(List.of(roomy));
    for (FileFormat format : SourceFormats.in(folder)) {
      settings.add(roomy.from(format));
      if (List.of("csv", "parquet").contains(format.toString())) {
        settings.add(tight.from(format));
      }
    }
    return RandomPipelines.on(20, unused -> settings);
  }

  @TestFactory
  Stream<DynamicTest> agreeWithTheReferenceFromEveryFormat() {
    return RandomPipelines.on(
        20,
        pipelines -> {
          Setting inPieces = settings(pipelines).get(1);
          return Stream.concat(
                  Stream.of(inPieces), SourceFormats.in(folder).stream().map(inPieces::from))
              .toList();
        });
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

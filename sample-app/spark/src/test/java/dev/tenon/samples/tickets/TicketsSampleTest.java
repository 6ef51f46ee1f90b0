package dev.tenon.samples.tickets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.io.Csv;
import dev.tenon.samples.tickets.Tickets.Review;
import dev.tenon.spark.SparkEngine;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TicketsSampleTest {
  @Test
  void theSavedModelTagsNewTickets(@TempDir Path folder) throws IOException {
    Path output = folder.resolve("with a space");
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    SparkSession spark =
        SparkSession.builder()
            .master("local[2]")
            .config("spark.ui.enabled", false)
            .config("spark.sql.warehouse.dir", "target/warehouse")
            .getOrCreate();
    try {
      TicketsSample.run(
          SparkEngine.on(spark),
          "data",
          output.toString(),
          new PrintStream(printed, true, StandardCharsets.UTF_8));
    } finally {
      spark.stop();
    }

    assertThat(printed.toString(StandardCharsets.UTF_8))
        .containsPattern("Accuracy: (1[5-9]|20) of 20 ");
    assertThat(Csv.of(Tickets_ReviewSchema.INSTANCE).read(output.resolve("review")).toList())
        .containsExactly(
            new Review(212, "network", 0.44, "video calls drop all the time"),
            new Review(206, "pay", 1, "wrong tax on my payslip"),
            new Review(210, "pay", 0.71, "bonus went to the wrong bank"),
            new Review(202, "pay", 0.5, "my overtime is still not paid"),
            new Review(207, "rover", 0.11, "brakes squeal and the steering is loose"));
  }
}

package dev.tenon.samples.tickets;

import dev.tenon.Engine;
import dev.tenon.RunReport;
import dev.tenon.parquet.Parquet;
import dev.tenon.spark.SparkEngine;
import java.net.URI;
import org.apache.spark.sql.SparkSession;

/** From Parquet to Parquet, with a folder for each category, on either engine. */
public final class BacklogSample {
  private BacklogSample() {}

  /** Takes the URIs of the open tickets and of the result, such as s3a://desk/open. */
  public static void main(String[] args) {
    if (args.length != 2) {
      System.err.println("Usage: BacklogSample INPUT_URI OUTPUT_URI");
      System.exit(2);
    }
    SparkSession spark = SparkSession.builder().appName("Backlog").getOrCreate();
    try {
      Engine engine = SparkEngine.on(spark).onBadRow(System.out::println);
      RunReport report = run(engine, URI.create(args[0]), URI.create(args[1]));
      System.out.println("Queued " + report.rowsWritten() + " tickets");
    } finally {
      spark.stop();
    }
  }

  /** The whole job, which knows nothing of Spark. */
  public static RunReport run(Engine engine, URI open, URI queues) {
    return engine.run(
        new BacklogImpl().queues(Parquet.of(Backlog_OpenSchema.INSTANCE).read(open)),
        Parquet.of(Backlog_QueuedSchema.INSTANCE).partitionBy("category").write(queues));
  }
}

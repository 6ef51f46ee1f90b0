package dev.tenon.spark;

import org.apache.spark.sql.SparkSession;

/** Spark sessions on loopback. A JVM can have only one at a time. */
final class Sessions {
  private Sessions() {}

  /** Each task may be tried twice. */
  static SparkSession.Builder local() {
    return SparkSession.builder()
        .master("local[2,2]")
        .config("spark.ui.enabled", false)
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.driver.bindAddress", "127.0.0.1")
        .config("spark.log.level", "ERROR")
        .config("spark.sql.warehouse.dir", "target/warehouse")
        .config("spark.sql.session.timeZone", "UTC")
        .config("spark.sql.shuffle.partitions", 2);
  }

  /** An engine that cuts its work into pieces of so many bytes, and may broadcast look-ups. */
  static SparkEngine engine(SparkSession spark, long pieceBytes, boolean broadcasts) {
    spark.conf().set("spark.sql.files.maxPartitionBytes", pieceBytes);
    spark.conf().set("spark.sql.files.openCostInBytes", pieceBytes);
    spark.conf().set("spark.sql.autoBroadcastJoinThreshold", broadcasts ? 10 << 20 : -1);
    return SparkEngine.on(spark);
  }
}

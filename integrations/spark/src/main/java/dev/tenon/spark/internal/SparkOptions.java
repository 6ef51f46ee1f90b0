package dev.tenon.spark.internal;

import dev.tenon.TenonException;
import org.apache.spark.sql.classic.SparkSession;

/**
 * What a Spark engine was told.
 *
 * @param taskMemory 0 if it is left to each executor's heap
 */
public record SparkOptions(SparkSession session, long taskMemory) {
  public static SparkOptions of(org.apache.spark.sql.SparkSession session) {
    if (session instanceof SparkSession classic) {
      return new SparkOptions(classic, 0);
    }
    throw new TenonException(
        "SparkEngine runs tasks of its own, which a Spark Connect session cannot;"
            + " start the program with spark-submit");
  }
}

package dev.tenon.spark.internal;

/** Names a bad row or a warning by where it was first persisted, which no retry changes. */
record NoticeId(Place place, long number) {
  /** A partition of a persisted RDD. */
  record Place(int rdd, int partition) {}
}

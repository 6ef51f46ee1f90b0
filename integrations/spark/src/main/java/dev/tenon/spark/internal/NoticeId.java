package dev.tenon.spark.internal;

/** Names a bad row or a warning by where it was first shelved, which no retry changes. */
record NoticeId(Place place, long number) {
  /** A partition of a shelf. */
  record Place(int shelf, int partition) {}
}

package dev.tenon.internal.format;

/** The size of the batches in which rows are read and passed on. */
public final class Batches {
  /** Few enough to stay in the processor's cache. */
  public static final int ROWS = 1024;

  private Batches() {}
}

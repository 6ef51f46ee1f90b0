package dev.tenon.processor.proof.oracle;

/** The enum of random pipelines. Its order is not that of its names. */
public enum Status {
  OPEN,
  IN_PROGRESS,
  DONE
}

package dev.tenon.internal.format;

import java.util.HashMap;
import java.util.Map;

/** The version of each file that a run has met, so that two sources of one file read the same. */
public final class Versions {
  private final Map<Object, Object> byFile = new HashMap<>();

  /** The version in which the run first met a file, which is this one if it has not. */
  @SuppressWarnings("unchecked") // Each class of file has one class of version.
  public <V> V first(Object file, V current) {
    return (V) byFile.computeIfAbsent(file, unused -> current);
  }
}

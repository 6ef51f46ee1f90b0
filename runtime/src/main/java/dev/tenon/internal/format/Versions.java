package dev.tenon.internal.format;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The version of each file that a run has met, so that two sources of one file read the same. */
public final class Versions {
  private final Map<Object, Object> byFile = new HashMap<>();
  private final List<Closeable> copies = new ArrayList<>();
  private final boolean copiesWholeStreams;

  public Versions() {
    this(false);
  }

  public Versions(boolean copiesWholeStreams) {
    this.copiesWholeStreams = copiesWholeStreams;
  }

  /** Whether all that is read of a stream must be kept, and not just what fits in memory. */
  public boolean copiesWholeStreams() {
    return copiesWholeStreams;
  }

  /** Holds the copy of a stream until the run ends. */
  public void keep(Closeable copy) {
    copies.add(copy);
  }

  public void close() {
    for (Closeable copy : copies) {
      try {
        copy.close();
      } catch (IOException e) {
        // Nothing in it is wanted any more.
      }
    }
  }

  /** The version in which the run first met a file, which is this one if it has not. */
  @SuppressWarnings("unchecked") // Each class of file has one class of version.
  public <V> V first(Object file, V current) {
    return (V) byFile.computeIfAbsent(file, unused -> current);
  }
}

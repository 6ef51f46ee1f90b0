package dev.tenon.internal.format;

import java.io.Serializable;
import java.util.Map;
import java.util.TreeMap;

/**
 * Tells rows apart that start on one line, as those of a JSON array may. A row's position is its
 * line, plus one for each row up to it that started on the line of the row before. Thread-safe.
 */
public final class SharedLines implements Serializable {
  private static final long serialVersionUID = 1;

  /** Each line that has several rows, by the position of its first. */
  private final TreeMap<Long, Shared> shared = new TreeMap<>();

  private long lastLine;
  private long lastPosition;
  private long firstOnLastLine;

  private record Shared(long line, long lastPosition) implements Serializable {}

  /** The position of the next row, which starts on this line. */
  public synchronized long next(long line) {
    if (line == lastLine) {
      shared.put(firstOnLastLine, new Shared(line, ++lastPosition));
    } else {
      lastPosition += line - lastLine;
      firstOnLastLine = lastPosition;
      lastLine = line;
    }
    return lastPosition;
  }

  /** Which of the rows that start on its line a row is, from 1. */
  public synchronized long placeOnLine(long position) {
    Map.Entry<Long, Shared> before = shared.floorEntry(position);
    return before == null || position > before.getValue().lastPosition
        ? 1
        : position - before.getKey() + 1;
  }

  public synchronized long lineAt(long position) {
    Map.Entry<Long, Shared> before = shared.floorEntry(position);
    return before == null
        ? position
        : before.getValue().line + Math.max(0, position - before.getValue().lastPosition);
  }
}

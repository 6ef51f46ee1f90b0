package dev.tenon.lsp.source;

import java.nio.file.Path;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Range;

/** A stretch of a file. */
public record Place(SourceText file, int start, int end) {

  public Path path() {
    return file.path();
  }

  public String text() {
    return file.text().substring(start, end);
  }

  /** Whether a cursor is in it, or at one of its ends. */
  public boolean touches(int offset) {
    return start <= offset && offset <= end;
  }

  public boolean touches(Place other) {
    return path().equals(other.path()) && start <= other.end && other.start <= end;
  }

  public Range range() {
    return new Range(file.positionOf(start), file.positionOf(end));
  }

  public Location location() {
    return new Location(file.uri(), range());
  }

  /** As a message names it. */
  @Override
  public String toString() {
    return path().getFileName() + ":" + (file.positionOf(start).getLine() + 1);
  }
}

package dev.tenon.lsp.source;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** One version of a file's text. Offsets and columns count {@code char}s, as the protocol does. */
public final class SourceText {
  private final Path path;
  private final String uri;
  private final String text;
  private final int[] lineStarts;

  /** The URI is spelt as the editor spells it, if it has the file open. */
  public SourceText(Path path, String uri, String text) {
    this.path = path;
    this.uri = uri;
    this.text = text;
    lineStarts =
        IntStream.rangeClosed(0, text.length())
            .filter(
                at ->
                    at == 0
                        || text.charAt(at - 1) == '\n'
                        || (text.charAt(at - 1) == '\r' && !text.startsWith("\n", at)))
            .toArray();
  }

  public Path path() {
    return path;
  }

  public String uri() {
    return uri;
  }

  public String text() {
    return text;
  }

  public String lineEnd() {
    return text.contains("\r\n") ? "\r\n" : "\n";
  }

  public SourceText with(String changed) {
    return new SourceText(path, uri, changed);
  }

  public SourceText replacing(Range range, String replacement) {
    int start = offsetOf(range.getStart());
    int end = Math.max(start, offsetOf(range.getEnd()));
    return with(text.substring(0, start) + replacement + text.substring(end));
  }

  /** A column past its line's end means that end. */
  public int offsetOf(Position position) {
    if (position.getLine() >= lineStarts.length) {
      return text.length();
    }
    int start = lineStarts[Math.max(0, position.getLine())];
    int at = start;
    while (at - start < position.getCharacter()
        && at < text.length()
        && text.charAt(at) != '\n'
        && text.charAt(at) != '\r') {
      at++;
    }
    return at;
  }

  public Position positionOf(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    int line = found >= 0 ? found : -found - 2;
    return new Position(line, offset - lineStarts[line]);
  }
}

package dev.tenon.processor.diagnostic;

/**
 * A stretch of steps. Messages show its first line. Lines count from 1, and columns from 0.
 *
 * @param length how much of it lies on that line
 * @param start its offset in the whole text, in {@code char}s
 * @param end the offset after it, which may be on a later line
 */
public record Span(int line, String lineText, int column, int length, int start, int end) {

  /** One within a line that starts at an offset. */
  public static Span in(int line, String lineText, int lineStart, int column, int length) {
    return new Span(
        line, lineText, column, length, lineStart + column, lineStart + column + length);
  }

  /** From this span's start to the other's end. */
  public Span to(Span last) {
    int stop = last.line == line ? last.column + last.length : lineText.stripTrailing().length();
    return new Span(
        line, lineText, column, Math.max(1, stop - column), start, Math.max(start, last.end));
  }

  /** The same for an editor, while messages show no more than they do of this one. */
  public Span through(Span last) {
    return new Span(line, lineText, column, length, start, Math.max(end, last.end));
  }

  /** This one without its first characters. */
  public Span from(int skipped) {
    return new Span(line, lineText, column + skipped, length - skipped, start + skipped, end);
  }

  /** This one's first characters. */
  public Span first(int count) {
    return new Span(line, lineText, column, count, start, start + count);
  }

  /** Where something is missing after this one, which lies on one line. */
  public Span after() {
    return new Span(line, lineText, column + length, 1, end, end);
  }

  public boolean isOnOneLine() {
    return end - start <= length;
  }

  /** What stands on its first line. */
  public String text() {
    int size = lineText.length();
    return lineText.substring(Math.min(column, size), Math.min(column + length, size));
  }
}

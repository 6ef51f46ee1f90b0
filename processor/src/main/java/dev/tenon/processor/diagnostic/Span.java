package dev.tenon.processor.diagnostic;

/** A stretch of one line of steps. Lines count from 1, and columns from 0. */
public record Span(int line, String lineText, int column, int length) {
  /** From this span's start to the other's end, or to the end of the line if that comes first. */
  public Span to(Span end) {
    int stop = end.line == line ? end.column + end.length : lineText.stripTrailing().length();
    return new Span(line, lineText, column, Math.max(1, stop - column));
  }

  public String text() {
    int size = lineText.length();
    return lineText.substring(Math.min(column, size), Math.min(column + length, size));
  }
}

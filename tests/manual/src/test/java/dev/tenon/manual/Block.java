package dev.tenon.manual;

import java.nio.file.Path;

/**
 * A fenced block of a page.
 *
 * @param line the page's line, from 1, on which the text starts
 * @param language the word after the opening fence, or nothing
 */
public record Block(Path page, int line, String language, String text) {

  /** The line of the closing fence. */
  public int end() {
    return line + (int) text.lines().count();
  }

  public String place() {
    return page.getFileName() + ":" + line;
  }
}

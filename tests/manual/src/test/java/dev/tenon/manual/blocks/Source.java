package dev.tenon.manual.blocks;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import javax.tools.SimpleJavaFileObject;

/**
 * A Java file whose lines have the numbers that they have on a page, so that messages lead there.
 */
final class Source extends SimpleJavaFileObject {
  private final Path page;
  private final String text;

  private Source(String className, Path page, String text) {
    super(URI.create("manual:///" + className.replace('.', '/') + ".java"), Kind.SOURCE);
    this.page = page;
    this.text = text;
  }

  /** Some pieces of one page, between a head of one line and a tail. */
  static Source around(String className, String head, List<Piece> pieces, String tail) {
    StringBuilder text = new StringBuilder(head);
    long line = 1;
    for (Piece piece : pieces) {
      for (; line < piece.line(); line++) {
        text.append('\n');
      }
      text.append(piece.text());
      line += piece.text().chars().filter(c -> c == '\n').count();
    }
    return new Source(className, pieces.get(0).block().page(), text + "\n" + tail);
  }

  /** A file as it stands on a page, from a line on. */
  static Source whole(String className, Path page, int line, String text) {
    return new Source(className, page, "\n".repeat(line - 1) + text);
  }

  @Override
  public String getName() {
    return page.getFileName().toString();
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }
}

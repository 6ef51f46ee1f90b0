package dev.tenon.lsp.source;

import java.net.URI;
import javax.tools.SimpleJavaFileObject;

/** Source for javac, from memory. */
public final class SourceObject extends SimpleJavaFileObject {
  private final String text;

  public SourceObject(URI uri, String text) {
    super(uri, Kind.SOURCE);
    this.text = text;
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }

  /** A public class in a file of another name is the Java server's business. */
  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return !simpleName.endsWith("-info") || super.isNameCompatible(simpleName, kind);
  }
}

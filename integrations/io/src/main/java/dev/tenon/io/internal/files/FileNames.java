package dev.tenon.io.internal.files;

import java.util.Locale;

/** What a file's name says about its content. */
public final class FileNames {
  private FileNames() {}

  static boolean isGzip(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".gz");
  }

  /** Whether the name has this extension, such as {@code .tsv}, compressed or not. */
  public static boolean hasExtension(String name, String extension) {
    String lower = name.toLowerCase(Locale.ROOT);
    return lower.endsWith(extension) || lower.endsWith(extension + ".gz");
  }
}

package dev.tenon.spark;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Functions that bring a task down once. A marker file tells later attempts that it happened. */
final class Mishaps {
  private Mishaps() {}

  /** An exception would only make a bad row. */
  static boolean failOnce(String marker) {
    if (isFirst(marker)) {
      throw new AssertionError("the first attempt fails");
    }
    return true;
  }

  static boolean haltOnce(String marker) {
    if (isFirst(marker)) {
      Runtime.getRuntime().halt(1);
    }
    return true;
  }

  private static boolean isFirst(String marker) {
    try {
      return new File(marker).createNewFile();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

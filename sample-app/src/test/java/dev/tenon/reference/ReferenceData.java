package dev.tenon.reference;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;

/** Other projects' files with known answers. They are not part of this repository. */
final class ReferenceData {
  private static final String PROPERTY = "tenon.referenceData";

  private ReferenceData() {}

  /** A file of a data set. Skips the calling test if the files' folder was not given. */
  static Path file(String set, String name) {
    String folder = System.getProperty(PROPERTY, "");
    assumeTrue(!folder.isEmpty(), PROPERTY + " is not set");
    return Path.of(folder, set, name);
  }
}

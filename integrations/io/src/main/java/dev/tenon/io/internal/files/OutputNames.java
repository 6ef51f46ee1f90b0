package dev.tenon.io.internal.files;

import dev.tenon.TenonException;
import java.util.Locale;

/** The names in a folder that Tenon writes. */
final class OutputNames {
  static final String SUCCESS = "_SUCCESS";

  /** There while a folder that cannot be replaced in one step may hold files of two outputs. */
  static final String INCOMPLETE = "_TENON_INCOMPLETE";

  private static final String PART = "part-";

  private OutputNames() {}

  static String ofPart(int part) {
    return String.format(Locale.ROOT, "%s%05d", PART, part);
  }

  /**
   * A mistyped name must not cost a user a folder of something else.
   *
   * @param path of the folder that holds the entry, from the output's own
   */
  static void requireEarlierOutput(String output, String path, String own, boolean isFolder) {
    boolean isOutput =
        isFolder
            ? PartitionNames.isPartition(own)
            : own.startsWith(PART)
                || own.startsWith("_")
                || (own.startsWith(".") && own.endsWith(".crc"))
                || own.equals(".DS_Store");
    if (!isOutput) {
      throw new TenonException(
          ("cannot write " + output + ": the whole folder would be replaced, and it holds ")
              + (path + own + ", which is not a part of an earlier output"));
    }
  }
}

package dev.tenon.io.internal.files;

import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;

/** What a file's name says about its content. */
public final class FileNames {
  /** By name, with numbers by their value, so that part 2 comes before part 10. */
  static final Comparator<String> PART_ORDER =
      Comparator.comparing(FileNames::withPaddedNumbers).thenComparing(Comparator.naturalOrder());

  private static final int NUMBER_WIDTH = 20;
  private static final Pattern NUMBER = Pattern.compile("[0-9]{1," + NUMBER_WIDTH + "}");

  private FileNames() {}

  private static String withPaddedNumbers(String name) {
    return NUMBER
        .matcher(name)
        .replaceAll(number -> "0".repeat(NUMBER_WIDTH - number.group().length()) + number.group());
  }

  static boolean isPacked(String name) {
    return Packing.of(name) != Packing.NONE;
  }

  /** Whether the name has this extension, such as {@code .tsv}, compressed or not. */
  public static boolean hasExtension(String name, String extension) {
    return name.toLowerCase(Locale.ROOT).endsWith(extension + Packing.of(name).extension);
  }
}

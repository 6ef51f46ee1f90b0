package dev.tenon.io.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The names of {@code key=value} folders, as Hive, Spark and DuckDB spell them. */
public final class PartitionNames {
  /** What most file systems allow. */
  static final int MOST_BYTES = 255;

  static final String ABSENT = "__HIVE_DEFAULT_PARTITION__";

  /** Older versions of DuckDB wrote it for no value. Newer ones, and Spark, mean that very text. */
  static final String NULL = "NULL";

  private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})++");

  /** Letters beyond ASCII stay as they are, as Spark would read their escapes as Latin-1. */
  private static final Pattern UNSAFE =
      Pattern.compile("[\\x00-\\x20\"#%'*/:<=>?\\[\\\\\\]^{|}\\x7F]|\\.\\z");

  private PartitionNames() {}

  public static boolean isPartition(String folder) {
    return folder.indexOf('=') > 0;
  }

  public static String keyOf(String partition) {
    return unescaped(partition.substring(0, partition.indexOf('=')));
  }

  /** As it stands in the name. */
  public static String storedValueOf(String partition) {
    return partition.substring(partition.indexOf('=') + 1);
  }

  public static boolean mayBeAbsent(String stored) {
    return stored.isEmpty() || stored.equals(ABSENT) || stored.equals(NULL);
  }

  static String of(String key, @Nullable String value) {
    String name = escaped(key).replaceFirst("^\\.", "%2E") + "=";
    if (value == null) {
      return name + ABSENT;
    }
    boolean looksAbsent = value.equalsIgnoreCase(NULL) || value.equals(ABSENT);
    return name + (looksAbsent ? escape(value.charAt(0)) + value.substring(1) : escaped(value));
  }

  private static String escaped(String text) {
    return UNSAFE.matcher(text).replaceAll(unsafe -> escape(unsafe.group().charAt(0)));
  }

  private static String escape(char letter) {
    return "%" + HexFormat.of().withUpperCase().toHexDigits((byte) letter);
  }

  public static String unescaped(String text) {
    return ESCAPES
        .matcher(text)
        .replaceAll(
            run ->
                Matcher.quoteReplacement(
                    new String(HexFormat.of().parseHex(run.group().replace("%", "")), UTF_8)));
  }
}

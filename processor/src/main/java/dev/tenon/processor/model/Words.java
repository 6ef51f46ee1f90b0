package dev.tenon.processor.model;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Changes between the ways of writing a name. */
public final class Words {
  private static final Pattern BOUNDARY =
      Pattern.compile(
          "[^\\p{L}\\p{N}]+|(?<=[\\p{Ll}\\p{N}])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");

  private Words() {}

  private static Stream<String> of(String name) {
    return BOUNDARY
        .splitAsStream(name)
        .filter(word -> !word.isEmpty())
        .map(word -> word.toLowerCase(Locale.ROOT));
  }

  /** {@code IN_PROGRESS} and {@code In progress} become {@code inProgress}. */
  public static String camel(String name) {
    return lowerFirst(of(name).map(Words::upperFirst).collect(Collectors.joining()));
  }

  /** {@code firstName} becomes {@code first_name}. */
  public static String snake(String name) {
    return of(name).collect(Collectors.joining("_"));
  }

  public static String upperFirst(String name) {
    return name.isEmpty() ? name : Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  public static String lowerFirst(String name) {
    return name.isEmpty() ? name : Character.toLowerCase(name.charAt(0)) + name.substring(1);
  }
}

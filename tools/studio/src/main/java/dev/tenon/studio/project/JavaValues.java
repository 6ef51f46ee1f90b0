package dev.tenon.studio.project;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.IllformedLocaleException;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes what a user has typed as a Java value. It never becomes code. */
public final class JavaValues {
  private static final List<Class<?>> NAMED =
      List.of(
          BigDecimal.class,
          BigInteger.class,
          Charset.class,
          Duration.class,
          Instant.class,
          LocalDate.class,
          LocalDateTime.class,
          LocalTime.class,
          Locale.class,
          OffsetDateTime.class,
          UUID.class,
          ZoneOffset.class);

  private JavaValues() {}

  /** Java for a text as a type, which is given by its simple name. */
  public static String of(String type, String text) {
    String value = text.strip();
    try {
      return switch (type) {
        case "String" -> quoted(text);
        case "char" -> character(text.equals("tab") || text.equals("\\t") ? "\t" : text);
        case "boolean" ->
            String.valueOf(List.of(false, true).get(List.of("false", "true").indexOf(value)));
        case "byte" -> "(byte) " + Byte.parseByte(value);
        case "short" -> "(short) " + Short.parseShort(value);
        case "int" -> String.valueOf(Integer.parseInt(value));
        case "long" -> Long.parseLong(value) + "L";
        case "float" -> new BigDecimal(value) + "f";
        case "double" -> new BigDecimal(value) + "d";
        case "BigDecimal" -> call("new BigDecimal", new BigDecimal(value));
        case "BigInteger" -> call("new BigInteger", new BigInteger(value));
        case "Charset" -> call("Charset.forName", Charset.forName(value));
        case "Locale" ->
            call(
                "Locale.forLanguageTag",
                new Locale.Builder().setLanguageTag(value).build().toLanguageTag());
        case "ZoneOffset" -> call("ZoneOffset.of", ZoneOffset.of(value));
        case "UUID" -> call("UUID.fromString", UUID.fromString(value));
        case "Duration" -> call("Duration.parse", Duration.parse(value));
        case "Instant" -> call("Instant.parse", Instant.parse(value));
        case "LocalDate" -> call("LocalDate.parse", LocalDate.parse(value));
        case "LocalDateTime" -> call("LocalDateTime.parse", LocalDateTime.parse(value));
        case "LocalTime" -> call("LocalTime.parse", LocalTime.parse(value));
        case "OffsetDateTime" -> call("OffsetDateTime.parse", OffsetDateTime.parse(value));
        default -> throw new Refusal("Studio cannot make a value of the type " + type + ".");
      };
    } catch (IllegalArgumentException
        | IndexOutOfBoundsException
        | DateTimeException
        | IllformedLocaleException e) {
      throw new Refusal("“" + text + "” cannot be read as " + type + ".");
    }
  }

  private static String call(String factory, Object value) {
    return factory + "(" + quoted(value.toString()) + ")";
  }

  private static String character(String text) {
    if (text.length() != 1) {
      throw new Refusal("“" + text + "” is not one character.");
    }
    return text.equals("'") ? "'\\''" : "'" + escaped(text) + "'";
  }

  public static String quoted(String text) {
    return '"' + escaped(text) + '"';
  }

  private static String escaped(String text) {
    return text.chars()
        .mapToObj(
            each ->
                switch (each) {
                  case '\\', '"' -> "\\" + (char) each;
                  case '\n' -> "\\n";
                  case '\t' -> "\\t";
                  default ->
                      each < ' '
                          ? String.format(Locale.ROOT, "\\%03o", each)
                          : String.valueOf((char) each);
                })
        .collect(Collectors.joining());
  }

  /** The package and the imports that some Java needs, which may name other classes too. */
  public static String headerFor(String packageName, String java, List<Class<?>> others) {
    return (packageName.isEmpty() ? "" : "package " + packageName + ";\n\n")
        + importsFor(java, others).stream()
            .map(name -> "import " + name + ";\n")
            .collect(Collectors.joining());
  }

  /** The classes of values and formats that some Java names. */
  static List<String> importsFor(String java) {
    return importsFor(java, List.of());
  }

  static List<String> importsFor(String java, List<Class<?>> others) {
    String code = java.replaceAll("\"(\\\\.|[^\"\\\\])*+\"", "");
    return Stream.of(
            NAMED.stream().map(Class::getName),
            others.stream().map(Class::getName),
            Stream.of(Format.values()).map(Format::className),
            Stream.of("java.nio.file.Path", "java.util.Optional", "dev.tenon.Rows"))
        .flatMap(each -> each)
        .distinct()
        .filter(
            name ->
                Pattern.compile("(?<![\\w.])" + name.replaceFirst(".*\\.", "") + "\\b")
                    .matcher(code)
                    .find())
        .sorted()
        .toList();
  }
}

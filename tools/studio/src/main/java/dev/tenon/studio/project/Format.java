package dev.tenon.studio.project;

import dev.tenon.excel.Excel;
import dev.tenon.io.Csv;
import dev.tenon.io.Json;
import dev.tenon.io.JsonArray;
import dev.tenon.io.JsonLines;
import dev.tenon.io.JsonStream;
import dev.tenon.parquet.Parquet;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A kind of file, with the Java that reads or writes one. Its options are its class's own methods.
 */
public enum Format {
  CSV(Csv.class, "of", Csv.class),
  JSON_LINES(Json.class, "lines", JsonLines.class),
  JSON_ARRAY(Json.class, "array", JsonArray.class),
  JSON_STREAM(Json.class, "stream", JsonStream.class),
  EXCEL(Excel.class, "of", Excel.class),
  PARQUET(Parquet.class, "of", Parquet.class);

  private static final Set<String> ONLY_FOR_WRITING =
      Set.of("byteOrderMark", "forSpreadsheets", "partitionBy", "decimals");

  private final Class<?> owner;
  private final String factory;
  private final Class<?> type;

  /** An option, with the simple name of each parameter's class. */
  public record OptionKind(String name, List<String> parameters) {}

  Format(Class<?> owner, String factory, Class<?> type) {
    this.owner = owner;
    this.factory = factory;
    this.type = type;
  }

  /** As {@link Choices} spells it, which is how Java starts it, such as {@code Json.lines}. */
  public String id() {
    return owner.getSimpleName() + "." + factory;
  }

  String className() {
    return owner.getName();
  }

  public static Format of(String id) {
    return Stream.of(values())
        .filter(each -> each.id().equals(id))
        .findFirst()
        .orElseThrow(() -> new Refusal("There is no format " + id + "."));
  }

  public static Format toWrite(String file) {
    return switch (file.toLowerCase(Locale.ROOT)
        .replaceFirst("\\.(gz|zst)$", "")
        .replaceFirst(".*\\.", "")) {
      case "csv", "tsv" -> CSV;
      case "jsonl", "ndjson" -> JSON_LINES;
      case "json" -> JSON_ARRAY;
      case "xlsx" -> EXCEL;
      case "parquet" -> PARQUET;
      default ->
          throw new Refusal(file + " must end in .csv, .tsv, .json, .jsonl, .xlsx or .parquet.");
    };
  }

  public List<OptionKind> options() {
    return Stream.of(type.getMethods())
        .filter(each -> each.getReturnType() == type && !Modifier.isStatic(each.getModifiers()))
        .filter(each -> !ONLY_FOR_WRITING.contains(each.getName()))
        .sorted(Comparator.comparing(Method::getName))
        .map(
            each ->
                new OptionKind(
                    each.getName(),
                    Stream.of(each.getParameterTypes()).map(Class::getSimpleName).toList()))
        .toList();
  }

  /** Java for it, set up for a schema's class. */
  public String java(String schema, List<Choices.Option> options) {
    return id()
        + "("
        + schema
        + ".INSTANCE)"
        + options.stream().map(this::java).collect(Collectors.joining());
  }

  private String java(Choices.Option option) {
    List<String> values = Objects.requireNonNullElse(option.values(), List.of());
    List<String> types =
        options().stream()
            .filter(each -> each.name.equals(option.name()))
            .map(OptionKind::parameters)
            .filter(each -> each.size() == values.size() || each.contains("String[]"))
            .findFirst()
            .orElseThrow(
                () ->
                    new Refusal(id() + " has no option " + option.name() + " with these values."));
    return IntStream.range(0, values.size())
        .mapToObj(
            i ->
                JavaValues.of(
                    types.get(Math.min(i, types.size() - 1)).replace("[]", ""), values.get(i)))
        .collect(Collectors.joining(", ", "." + option.name() + "(", ")"));
  }
}

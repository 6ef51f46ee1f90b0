package dev.tenon.studio.steps;

import dev.tenon.lsp.compile.StepsMethod;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.diagnostic.NearMiss;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.StepKind;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.syntax.Line;
import dev.tenon.processor.syntax.Step;
import dev.tenon.studio.project.Refusal;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a step for one place: a first version of any kind, or one that a column's menu asks for.
 */
public final class NewSteps {
  private static final int MOST_PARTS = 20;

  private final List<Field> fields;
  private final Type row;
  private final Map<String, Type> collections = new LinkedHashMap<>();

  /** For the place after a step, or the first. */
  public NewSteps(StepsMethod method, @Nullable StepPath after) {
    List<Line> lines = method.analysis().script().lines();
    row =
        after == null
            ? Container.rowOf(method.method().source())
            : method.analysis().rowAfter(after.in(lines).span().start());
    fields = fieldsOf(row);
    method.method().parameters().stream()
        .filter(each -> Container.of(each.type()).isMany())
        .forEach(each -> collections.put(each.name(), Container.rowOf(each.type())));
    for (Line line : lines.subList(0, after == null ? 0 : after.indexes().get(0) + 1)) {
      if (line.step() instanceof Step.Let let && !let.lines().isEmpty()) {
        collections.put(
            let.name().text(),
            method.analysis().rowAfter(let.lines().get(let.lines().size() - 1).span().start()));
      }
    }
  }

  private static List<Field> fieldsOf(Type type) {
    return type instanceof Struct struct ? struct.fields() : List.of();
  }

  private String field(Predicate<Type> fits) {
    return Stream.concat(
            fields.stream().filter(each -> fits.test(each.type().required())), fields.stream())
        .map(each -> Mend.spelt(each.name()))
        .findFirst()
        .orElse("field");
  }

  private String free(String name) {
    return Mend.spelt(
        Stream.iterate(1, number -> number + 1)
            .map(number -> number == 1 ? name : name + number)
            .filter(
                each ->
                    !collections.containsKey(each)
                        && fields.stream().noneMatch(field -> field.name().equals(each)))
            .findFirst()
            .orElseThrow());
  }

  /**
   * It is valid where the fields allow that. The other rows are the newest, unless they are named.
   */
  public String of(StepKind kind, @Nullable String otherRows) {
    String other =
        otherRows != null
            ? otherRows
            : collections.keySet().stream().reduce((first, next) -> next).orElse("other");
    List<Field> theirs = fieldsOf(collections.getOrDefault(other, Type.Special.ERROR));
    String any = field(type -> true);
    String text = field(Type::isText);
    String number = field(Type::isNumber);
    String list = field(Sequences::is);
    String record = field(Struct.class::isInstance);
    String on = " on " + keysFor(other, theirs);
    String rows = Mend.spelt(other);
    String rest =
        switch (kind) {
          case RENAME -> any + " -> " + free("renamed");
          case REMOVE, REQUIRE, IGNORE -> any;
          case KEEP ->
              fields.stream()
                  .map(each -> Mend.spelt(each.name()))
                  .collect(Collectors.joining(", "));
          case ADD, FUSE -> free("value") + " = " + any;
          case SET -> any + " = it";
          case MERGE -> "$patch";
          case MATCH -> "it { else -> it }";
          case NEST -> any + " under " + free("part");
          case UNNEST, FLATTEN -> record;
          case RENEST -> "prefix";
          case WITHIN -> field(type -> type.innermost() instanceof Struct) + " { }";
          case CHECK -> "true else \"a message\"";
          case APPLY, INCLUDE -> "method";
          case EXPECT -> any + ": " + (fields.isEmpty() ? "int" : fields.get(0).type());
          case SHOW, DISTINCT -> "";
          case FILTER -> "true";
          case SORT, UNIQUE -> "by " + any;
          case TAKE -> "100";
          case DROP -> "1";
          case INDEX -> "as " + free("position");
          case SAMPLE -> "0.1 seed 1";
          case EXPLODE -> list;
          case UNION, FROM -> rows;
          case GROUP -> "by " + text + " as " + free("rows");
          case AGGREGATE -> "by " + text + " { " + free("count") + " = count() }";
          case DEDUPLICATE -> "by " + any + " keep first";
          case TOP -> "10 by " + number + " desc";
          case WINDOW -> "sort by " + number + " desc { " + free("rank") + " = rank() }";
          case PIVOT -> text + " in [\"a\"] using count()";
          case UNPIVOT -> number + " into " + free("name") + ", " + free("value");
          case BRING -> toBring(theirs, on) + " from " + rows + on;
          case JOIN -> rows + " as " + free(other + "Row") + on;
          case LEFT, RIGHT, FULL -> "join " + rows + " as " + free(other + "Row") + on;
          case SEMI, ANTI -> "join " + rows + on;
          case CROSS -> "join " + rows + " as " + free(other + "Row");
          case COGROUP -> rows + on;
          case LET -> free("branch") + " = {\n  take 100\n}";
        };
    return (kind.keyword() + " " + rest).strip();
  }

  /** The pair of fields of one type whose names go together best. */
  private String keysFor(String other, List<Field> theirs) {
    record Pair(Field own, Field theirs, int fit) {}
    return fields.stream()
        .flatMap(
            own ->
                theirs.stream()
                    .filter(
                        each ->
                            each.type().required().equals(own.type().required())
                                || (each.type().required().isWhole()
                                    && own.type().required().isWhole()))
                    .map(
                        each ->
                            new Pair(
                                own,
                                each,
                                fit(
                                    NearMiss.plain(own.name()),
                                    NearMiss.plain(each.name()),
                                    NearMiss.plain(other)))))
        .max(Comparator.comparingInt(Pair::fit))
        .map(
            pair ->
                Mend.spelt(pair.own.name())
                    + (pair.own.name().equals(pair.theirs.name())
                        ? ""
                        : " == " + Mend.spelt(pair.theirs.name())))
        .orElse(field(type -> true));
  }

  private static int fit(String own, String theirs, String collection) {
    String prefix = own.endsWith(theirs) ? own.substring(0, own.length() - theirs.length()) : own;
    boolean namesTheOther = !prefix.isEmpty() && collection.startsWith(prefix);
    return own.equals(theirs)
        ? (own.equals("id") ? 2 : 3)
        : namesTheOther ? (own.endsWith(theirs) || theirs.equals("id") ? 4 : 1) : 0;
  }

  private String toBring(List<Field> theirs, String keys) {
    return theirs.stream()
        .filter(
            each ->
                !each.name().equals("id")
                    && !keys.endsWith(" " + Mend.spelt(each.name()))
                    && fields.stream().noneMatch(own -> own.name().equals(each.name())))
        .map(each -> Mend.spelt(each.name()))
        .findFirst()
        .orElse(
            theirs.isEmpty()
                ? "field"
                : Mend.spelt(theirs.get(0).name()) + " -> " + free("fetched"));
  }

  /**
   * The step for an action on a column. The values are texts, as the user or the table has them.
   */
  public String forColumn(String action, List<String> path, List<String> values) {
    String column = path.stream().map(Mend::spelt).collect(Collectors.joining("."));
    Type type = row;
    boolean mayBeAbsent = false;
    for (String name : path) {
      Field field = type.required() instanceof Struct struct ? struct.field(name) : null;
      if (field == null) {
        throw new Refusal("There is no column " + column + " here.");
      }
      mayBeAbsent |= field.type().isOptional();
      type = field.type().required();
    }
    Type kind = type;
    String value = values.isEmpty() ? "" : values.get(0);
    return switch (action) {
      case "rename" -> "rename " + column + " -> " + name(value);
      case "remove" -> "remove " + column;
      case "convert" ->
          "set %s = %s(it%s)"
              .formatted(
                  column,
                  value.replaceAll("\\W", ""),
                  values.size() < 2 || values.get(1).isBlank() ? "" : ", " + quoted(values.get(1)));
      case "only" ->
          "filter " + column + " == " + (values.isEmpty() ? "null" : literal(kind, value));
      case "without" ->
          "filter " + column + " != " + (values.isEmpty() ? "null" : literal(kind, value));
      case "ascending" -> "sort by " + column;
      case "descending" -> "sort by " + column + " desc";
      case "split" -> "set " + column + " = split(it, " + quoted(value) + ")";
      case "split-rows" -> forColumn("split", path, values) + "\nexplode outer " + column;
      case "split-columns" ->
          IntStream.range(0, Math.min(MOST_PARTS, Integer.parseInt(values.get(1))))
              .mapToObj(
                  part ->
                      free(path.get(path.size() - 1) + "Part" + (part + 1))
                          + (" = split(" + column + ", " + quoted(value) + ")[" + part + "]"))
              .collect(Collectors.joining(", ", "add ", ""));
      case "fill" -> "set " + column + " = it ?? " + literal(kind, value);
      case "group" -> "aggregate by " + column + " { " + free("count") + " = count() }";
      case "pivot" ->
          (mayBeAbsent ? "filter " + column + " != null\n" : "")
              + "pivot "
              + column
              + " in "
              + values.stream()
                  .map(each -> literal(kind, each) + " -> " + cellName(each, values))
                  .collect(Collectors.joining(", ", "[", "]"))
              + " using count() else 0";
      default -> throw new Refusal("There is no action " + action + ".");
    };
  }

  private static String name(String text) {
    if (!JavaName.isIdentifier(text.strip())) {
      throw new Refusal(
          "“"
              + text
              + "” cannot be a name in Java. For such a header in a file, write the result"
              + " record, and give the component a @Field.");
    }
    return Mend.spelt(text.strip());
  }

  /** One that a record's component can have. */
  private String cellName(String value, List<String> all) {
    String plain = value.replaceAll("[^\\p{L}\\p{N}]", "");
    boolean isAlone =
        all.stream()
                .filter(each -> each.replaceAll("[^\\p{L}\\p{N}]", "").equalsIgnoreCase(plain))
                .count()
            == 1;
    String name = plain.isEmpty() ? "" : Words.lowerFirst(plain);
    boolean isWord = JavaName.isIdentifier(name) && !plain.equals(plain.toUpperCase(Locale.ROOT));
    return free(
        (isWord ? name : "of" + (plain.isEmpty() ? "" : Words.upperFirst(plain)))
            + (isAlone ? "" : "_" + all.indexOf(value)));
  }

  private static String literal(Type type, String text) {
    if (type == Scalar.BOOLEAN && text.strip().matches("true|false")) {
      return text.strip();
    }
    try {
      return type.isNumber() ? new BigDecimal(text.strip()).toString() : quoted(text);
    } catch (NumberFormatException e) {
      throw new Refusal("“" + text + "” is not a number.");
    }
  }

  /** Steps have no escapes, so a text with both kinds of quote is joined from pieces. */
  private static String quoted(String text) {
    if (text.contains("\n") || text.contains("\r")) {
      throw new Refusal("A text in a step cannot have a line end. Use contains() on a part of it.");
    } else if (!text.contains("\"")) {
      return '"' + text + '"';
    }
    return text.contains("'")
        ? "(\"" + text.replace("\"", "\" + '\"' + \"") + "\")"
        : "'" + text + "'";
  }
}

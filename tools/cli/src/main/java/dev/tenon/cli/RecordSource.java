package dev.tenon.cli;

import static java.util.stream.Collectors.joining;

import dev.tenon.FieldType.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Prints a record, and those that it holds, as one Java file. */
final class RecordSource {
  private static final int COMMENT_WIDTH = 97;

  private final Set<String> imports = new TreeSet<>(Set.of("dev.tenon.annotations.Schema"));
  private final JavaNames typeNames = new JavaNames();
  private final List<String> nested = new ArrayList<>();
  private final String name;
  private final String declaration;

  RecordSource(String name, Shape.Struct row) {
    this.name = typeNames.distinct(name);
    typeNames.distinct(name + "Schema");
    declaration = declare(name, row);
  }

  String print(@Nullable String packageName, DataFiles files, Findings findings) {
    StringBuilder source = new StringBuilder();
    if (packageName != null) {
      source.append("package ").append(packageName).append(";\n\n");
    }
    imports.forEach(type -> source.append("import ").append(type).append(";\n"));
    source.append(
        String.format(
            Locale.ROOT,
            "\n// Inferred from %,d %s. To read the file:\n//   %s\n",
            findings.rows(),
            findings.rows() == 1 ? "row" : "rows",
            findings.readingLine(name, files)));
    findings.notes().forEach(note -> source.append(comment(note, "")));
    findings
        .badRows()
        .ifPresent(warning -> source.append(comment("Not all is read: " + warning, "")));
    source.append("@Schema\n").append(declaration).append(" {");
    for (String record : nested) {
      source.append("\n\n").append((record + " {}").indent(2).stripTrailing());
    }
    return source.append(nested.isEmpty() ? "}\n" : "\n}\n").toString();
  }

  private String declare(String record, Shape.Struct struct) {
    List<String> components = new ArrayList<>();
    for (FieldNames field : FieldNames.of(struct)) {
      Shape.Member member = field.member();
      components.add(
          comment(member.remark(), "    ")
              + "    "
              + annotation(field)
              + type(member.shape(), member.name(), false)
              + " "
              + field.java());
    }
    return "public record " + record + "(\n" + String.join(",\n", components) + ")";
  }

  private String annotation(FieldNames field) {
    String format = field.member().shape().format();
    String column = JavaText.literal(field.member().name());
    if (field.binds() && format.isEmpty()) {
      return "";
    }
    String arguments =
        format.isEmpty()
            ? column
            : (field.binds() ? "" : "value = " + column + ", ")
                + "format = "
                + JavaText.literal(format);
    return "@" + imported("dev.tenon.annotations.Field") + "(" + arguments + ") ";
  }

  private String type(Shape shape, String field, boolean boxed) {
    if (shape instanceof Shape.Maybe maybe) {
      return imported("java.util.Optional") + "<" + type(maybe.value(), field, true) + ">";
    }
    if (shape instanceof Shape.ListOf list) {
      String element = type(list.element(), JavaNames.singular(field), true);
      return imported("java.util.List") + "<" + element + ">";
    }
    if (shape instanceof Shape.MapOf map) {
      String value = type(map.value(), JavaNames.singular(field), true);
      return imported("java.util.Map") + "<" + type(map.key(), "key", true) + ", " + value + ">";
    }
    if (shape instanceof Shape.Struct struct) {
      String record = typeNames.type(field);
      int place = nested.size();
      nested.add(place, declare(record, struct));
      return record;
    }
    return scalar(((Shape.Single) shape).type(), boxed);
  }

  private String scalar(Scalar type, boolean boxed) {
    return switch (type) {
      case BOOLEAN -> boxed ? "Boolean" : "boolean";
      case INT -> boxed ? "Integer" : "int";
      case LONG -> boxed ? "Long" : "long";
      case DOUBLE -> boxed ? "Double" : "double";
      case BIG_INTEGER -> imported("java.math.BigInteger");
      case DECIMAL -> imported("java.math.BigDecimal");
      case DATE -> imported("java.time.LocalDate");
      case TIME -> imported("java.time.LocalTime");
      case DATE_TIME -> imported("java.time.LocalDateTime");
      case INSTANT -> imported("java.time.Instant");
      case OFFSET_DATE_TIME -> imported("java.time.OffsetDateTime");
      case DURATION -> imported("java.time.Duration");
      case UUID -> imported("java.util.UUID");
      case STRING -> "String";
      case FLOAT -> boxed ? "Float" : "float";
      case BYTES -> "byte[]";
      case BYTE, SHORT, CHAR -> throw new AssertionError(type + " is never inferred");
    };
  }

  private String imported(String type) {
    imports.add(type);
    return type.substring(type.lastIndexOf('.') + 1);
  }

  private static String comment(String text, String indent) {
    return Pattern.compile("(.{1," + (COMMENT_WIDTH - indent.length()) + "}|\\S+)(?: |$)")
        .matcher(text)
        .results()
        .map(line -> indent + "// " + line.group(1) + "\n")
        .collect(joining());
  }
}

package dev.tenon.processor.emit;

import dev.tenon.processor.model.JsonNullables;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.ClassConversion;
import dev.tenon.processor.typed.Conversion;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.WrapperOperation;
import java.util.Map;
import java.util.stream.Collectors;

/** How conversions are written in Java. */
final class ConversionSpelling {

  /** What reads a class's text, where that is not its {@code parse}. */
  private static final Map<String, String> READERS =
      Map.of(
          "java.util.UUID", "$[mapping.Mappings]::toUuid",
          "java.net.URI", "$R::create",
          "java.util.Currency", "$R::getInstance",
          "java.util.Locale", "$[mapping.Mappings]::toLocale",
          "java.time.ZoneId", "$R::of",
          "java.time.ZoneOffset", "$R::of");

  private ConversionSpelling() {}

  static String of(Conversion conversion, Expr.Op op) {
    Type target = op.type();
    return switch (conversion) {
      case EXACT -> exact(Spelling.subjectOf(op), target);
      case APPROXIMATE -> "$0.doubleValue()";
      case FIT_INT -> "$[Numbers].fit($0)";
      case NAME -> "$0.name()";
      case ORDINAL -> "$0.ordinal()";
      case FROM_VALID_TEXT ->
          target instanceof Type.EnumType
              ? "$R.valueOf($0)"
              : target == Scalar.UUID ? "$R.fromString($0)" : "$R.parse($0)";
      case FROM_TEXT -> "$[mapping.Mappings].<$R>parse($0, " + readerOf(target) + ", $1)";
      case IN_UTC -> "$0.atOffset($[java.time.ZoneOffset].UTC)";
      case DATE_OF -> "$0.toLocalDate()";
      case REGEX -> "$R.compile($0)";
      case ZONE -> "$[function.Times].zone($0)";
      case TIME_FORMAT -> "$[Casts].timeFormat($*)";
      case NUMBER_FORM -> "$R.of($*)";
      case CAST, SUBCLASS -> "($R) $0";
      case TO_OPTIONAL -> "$[java.util.Optional].ofNullable($0)";
      case OR_EMPTY_OPTIONAL -> "$[Values].orEmpty($0)";
      case EMPTY_OPTIONAL -> "$[java.util.Optional].<$A>empty()";
    };
  }

  private static String exact(Type from, Type to) {
    if (to.isPrimitive()) {
      return "(" + to + ") $0";
    } else if (from == Scalar.DECIMAL) {
      return "$0.toBigInteger()";
    }
    return from == Scalar.BIG_INTEGER ? "new $R($0)" : "$R.valueOf($0)";
  }

  private static String readerOf(Type type) {
    if (type instanceof Type.EnumType) {
      return "$R::valueOf";
    }
    String name =
        type instanceof Scalar scalar ? scalar.className() : ((Type.Opaque) type).name().toString();
    return READERS.getOrDefault(name, "$R::parse");
  }

  static String of(Conversion.ByName conversion) {
    return conversion.names().stream()
        .map(Spelling::escaped)
        .map(name -> "  case " + name + " -> $R." + name + ";\n")
        .collect(Collectors.joining("", "switch ($0) {\n", "}"));
  }

  static String of(ClassConversion conversion) {
    return switch (conversion) {
      case DATE_TO_INSTANT -> "$[mapping.Mappings].toInstant($0)";
      case DATE_TO_TIMESTAMP -> "$R.from($[mapping.Mappings].toInstant($0))";
      case INSTANT_TO_DATE -> "$[mapping.Mappings].toDate($0)";
      case INSTANT_TO_TIMESTAMP -> "$R.from($0)";
      case TIMESTAMP_TO_INSTANT -> "$0.toInstant()";
      case ZONED_TO_OFFSET -> "$0.toOffsetDateTime()";
      case OFFSET_TO_ZONED -> "$0.toZonedDateTime()";
      case SQL_DATE_TO_LOCAL -> "$0.toLocalDate()";
      case LOCAL_TO_SQL_DATE -> "$R.valueOf($0)";
      case CHARACTERS_TO_TEXT -> "$0.toString()";
      case BUFFER_TO_BYTES -> "$[mapping.Mappings].toBytes($0)";
      case BYTES_TO_BUFFER -> "$R.wrap($0)";
      case PROTO_TO_DURATION -> "$R.ofSeconds($0.getSeconds(), $0.getNanos())";
      case DURATION_TO_PROTO ->
          "$R.newBuilder().setSeconds($0.dividedBy($[java.time.Duration].ofSeconds(1)))"
              + ".setNanos($0.isNegative() ? -$0.negated().getNano() : $0.getNano()).build()";
      case PROTO_TO_BYTES -> "$0.toByteArray()";
      case BYTES_TO_PROTO -> "$R.copyFrom($0)";
      case PROTO_TO_INSTANT -> "$R.ofEpochSecond($0.getSeconds(), $0.getNanos())";
      case INSTANT_TO_PROTO ->
          "$R.newBuilder().setSeconds($0.getEpochSecond()).setNanos($0.getNano()).build()";
    };
  }

  static String of(WrapperOperation operation) {
    String nullable = "$[" + JsonNullables.CLASS + "]";
    return switch (operation) {
      case WRAP_PROTO -> "$R.of($0)";
      case UNWRAP_PROTO -> "$0.getValue()";
      case DEFINED -> nullable + ".<$A>of($0)";
      case UNDEFINED -> nullable + ".<$A>undefined()";
      case IS_DEFINED -> "$0.isPresent()";
      case CONTENT -> "$0.orElse(null)";
    };
  }
}

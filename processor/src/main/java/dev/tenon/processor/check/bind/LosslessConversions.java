package dev.tenon.processor.check.bind;

import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Conversions between classes that mean the same, and from the text of a value back to it. */
public final class LosslessConversions {
  private static final String DATE = "java.util.Date";
  private static final String TIMESTAMP = "java.sql.Timestamp";
  private static final String INSTANT = "java.time.Instant";
  private static final String PROTO_TIME = "com.google.protobuf.Timestamp";
  private static final String PROTO_BYTES = "com.google.protobuf.ByteString";
  private static final String PROTO_SPAN = "com.google.protobuf.Duration";
  private static final String DURATION = "java.time.Duration";
  private static final String BUFFER = "java.nio.ByteBuffer";
  private static final String ZONED = "java.time.ZonedDateTime";
  private static final String OFFSET = "java.time.OffsetDateTime";

  /** By the two classes. {@code $0} is the value, and {@code $1} the class that it becomes. */
  private static final Map<List<String>, String> TEMPLATES =
      Map.ofEntries(
          Map.entry(List.of(DATE, INSTANT), "$[mapping.Mappings].toInstant($0)"),
          Map.entry(List.of(DATE, TIMESTAMP), "$1.from($[mapping.Mappings].toInstant($0))"),
          Map.entry(List.of(INSTANT, DATE), "$[mapping.Mappings].toDate($0)"),
          Map.entry(List.of(INSTANT, TIMESTAMP), "$1.from($0)"),
          Map.entry(List.of(TIMESTAMP, INSTANT), "$0.toInstant()"),
          Map.entry(List.of(ZONED, OFFSET), "$0.toOffsetDateTime()"),
          Map.entry(List.of(OFFSET, ZONED), "$0.toZonedDateTime()"),
          Map.entry(List.of("java.sql.Date", "java.time.LocalDate"), "$0.toLocalDate()"),
          Map.entry(List.of("java.time.LocalDate", "java.sql.Date"), "$1.valueOf($0)"),
          Map.entry(List.of("java.lang.CharSequence", "java.lang.String"), "$0.toString()"),
          Map.entry(List.of(BUFFER, "byte[]"), "$[mapping.Mappings].toBytes($0)"),
          Map.entry(List.of("byte[]", BUFFER), "$1.wrap($0)"),
          Map.entry(List.of(PROTO_SPAN, DURATION), "$1.ofSeconds($0.getSeconds(), $0.getNanos())"),
          Map.entry(
              List.of(DURATION, PROTO_SPAN),
              "$1.newBuilder().setSeconds($0.dividedBy($[java.time.Duration].ofSeconds(1)))"
                  + ".setNanos($0.isNegative() ? -$0.negated().getNano() : $0.getNano()).build()"),
          Map.entry(List.of(PROTO_BYTES, "byte[]"), "$0.toByteArray()"),
          Map.entry(List.of("byte[]", PROTO_BYTES), "$1.copyFrom($0)"),
          Map.entry(
              List.of(PROTO_TIME, INSTANT), "$1.ofEpochSecond($0.getSeconds(), $0.getNanos())"),
          Map.entry(
              List.of(INSTANT, PROTO_TIME),
              "$1.newBuilder().setSeconds($0.getEpochSecond()).setNanos($0.getNano()).build()"));

  /** Protobuf's wrappers, and what each holds. */
  private static final Map<String, Scalar> PROTO_WRAPPERS =
      Map.of(
          "com.google.protobuf.StringValue", Scalar.STRING,
          "com.google.protobuf.BoolValue", Scalar.BOOLEAN,
          "com.google.protobuf.Int32Value", Scalar.INT,
          "com.google.protobuf.Int64Value", Scalar.LONG,
          "com.google.protobuf.FloatValue", Scalar.FLOAT,
          "com.google.protobuf.DoubleValue", Scalar.DOUBLE);

  /** The function that reads a class's text, and an example of that. */
  private record Reading(String function, String example) {}

  private static final Map<String, Reading> READINGS =
      Map.ofEntries(
          Map.entry(
              "java.util.UUID",
              new Reading("$[mapping.Mappings]::toUuid", "123e4567-e89b-12d3-a456-426614174000")),
          Map.entry("java.net.URI", new Reading("$2::create", "/orders/7?full=true")),
          Map.entry("java.util.Currency", new Reading("$2::getInstance", "EUR")),
          Map.entry("java.util.Locale", new Reading("$[mapping.Mappings]::toLocale", "en-GB")),
          Map.entry("java.time.ZoneId", new Reading("$2::of", "Europe/Paris")),
          Map.entry("java.time.ZoneOffset", new Reading("$2::of", "+01:00")),
          parsed("LocalDate", "2021-12-31"),
          parsed("LocalTime", "23:59:00"),
          parsed("LocalDateTime", "2021-12-31T23:59:00"),
          parsed("Instant", "2021-12-31T23:59:00Z"),
          parsed("OffsetDateTime", "2021-12-31T23:59:00+01:00"),
          parsed("OffsetTime", "23:59:00+01:00"),
          parsed("ZonedDateTime", "2021-12-31T23:59:00+01:00[Europe/Paris]"),
          parsed("Duration", "PT1H30M"),
          parsed("Period", "P1Y2M"),
          parsed("Year", "2021"),
          parsed("YearMonth", "2021-12"),
          parsed("MonthDay", "--12-31"));

  private LosslessConversions() {}

  private static Map.Entry<String, Reading> parsed(String name, String example) {
    return Map.entry("java.time." + name, new Reading("$2::parse", example));
  }

  static @Nullable Expr convert(Expr value, Type target, Trail trail) {
    if (value.type() instanceof Type.Unparsed && hasText(target)) {
      return trail.place(parse(value, target));
    }
    String template = template(value.type(), target);
    return template == null
        ? null
        : Exprs.hold(
            "value",
            value,
            known -> {
              Expr converted =
                  new Expr.Op(
                      target,
                      template,
                      List.of(known, new Expr.TypeName(target)),
                      template.contains("toDate("));
              return trail.place(converted);
            });
  }

  private static @Nullable String template(Type from, Type to) {
    if (from.equals(PROTO_WRAPPERS.get(classOf(to)))) {
      return "$1.of($0)";
    }
    return to.equals(PROTO_WRAPPERS.get(classOf(from)))
        ? "$0.getValue()"
        : TEMPLATES.get(List.of(classOf(from), classOf(to)));
  }

  static Expr parse(Expr text, Type target) {
    Reading reading = READINGS.get(classOf(target));
    String expected =
        reading == null
            ? "one of "
                + String.join(
                    ", ", ((Type.EnumType) target).constants().stream().limit(30).toList())
            : "a " + target + " such as " + reading.example;
    String function = reading == null ? "$2::valueOf" : reading.function;
    return Exprs.failing(
        target,
        "$[mapping.Mappings].<$2>parse($0, " + function + ", $1)",
        text,
        Exprs.text(expected),
        new Expr.TypeName(target));
  }

  /** Whether {@code fromText} can give this type. */
  public static boolean hasText(Type type) {
    return type instanceof Type.EnumType || READINGS.containsKey(classOf(type));
  }

  private static String classOf(Type type) {
    if (type instanceof Scalar scalar) {
      return scalar.className();
    }
    return (type instanceof ClassType object ? object.declared() : type)
            instanceof Type.Opaque opaque
        ? opaque.name().toString()
        : "";
  }
}

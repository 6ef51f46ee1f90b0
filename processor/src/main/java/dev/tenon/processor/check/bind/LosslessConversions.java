package dev.tenon.processor.check.bind;

import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.ClassConversion;
import dev.tenon.processor.typed.Conversion;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Operation;
import dev.tenon.processor.typed.WrapperOperation;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Conversions between classes that mean the same, and from the text of a value back to it. */
public final class LosslessConversions {
  /** Protobuf's wrappers, and what each holds. */
  private static final Map<String, Scalar> PROTO_WRAPPERS =
      Map.of(
          "com.google.protobuf.StringValue", Scalar.STRING,
          "com.google.protobuf.BoolValue", Scalar.BOOLEAN,
          "com.google.protobuf.Int32Value", Scalar.INT,
          "com.google.protobuf.Int64Value", Scalar.LONG,
          "com.google.protobuf.FloatValue", Scalar.FLOAT,
          "com.google.protobuf.DoubleValue", Scalar.DOUBLE);

  /** The classes that can be read from text, each with an example. */
  private static final Map<String, String> EXAMPLES =
      Map.ofEntries(
          Map.entry("java.util.UUID", "123e4567-e89b-12d3-a456-426614174000"),
          Map.entry("java.net.URI", "/orders/7?full=true"),
          Map.entry("java.util.Currency", "EUR"),
          Map.entry("java.util.Locale", "en-GB"),
          Map.entry("java.time.ZoneId", "Europe/Paris"),
          Map.entry("java.time.ZoneOffset", "+01:00"),
          Map.entry("java.time.LocalDate", "2021-12-31"),
          Map.entry("java.time.LocalTime", "23:59:00"),
          Map.entry("java.time.LocalDateTime", "2021-12-31T23:59:00"),
          Map.entry("java.time.Instant", "2021-12-31T23:59:00Z"),
          Map.entry("java.time.OffsetDateTime", "2021-12-31T23:59:00+01:00"),
          Map.entry("java.time.OffsetTime", "23:59:00+01:00"),
          Map.entry("java.time.ZonedDateTime", "2021-12-31T23:59:00+01:00[Europe/Paris]"),
          Map.entry("java.time.Duration", "PT1H30M"),
          Map.entry("java.time.Period", "P1Y2M"),
          Map.entry("java.time.Year", "2021"),
          Map.entry("java.time.YearMonth", "2021-12"),
          Map.entry("java.time.MonthDay", "--12-31"));

  private LosslessConversions() {}

  static @Nullable Expr convert(Expr value, Type target, Trail trail) {
    if (value.type() instanceof Type.Unparsed && hasText(target)) {
      return trail.place(parse(value, target));
    }
    Operation conversion = between(value.type(), target);
    return conversion == null
        ? null
        : Exprs.hold("value", value, known -> trail.place(conversion.of(target, known)));
  }

  private static @Nullable Operation between(Type from, Type to) {
    if (from.equals(PROTO_WRAPPERS.get(classOf(to)))) {
      return WrapperOperation.WRAP_PROTO;
    }
    return to.equals(PROTO_WRAPPERS.get(classOf(from)))
        ? WrapperOperation.UNWRAP_PROTO
        : ClassConversion.between(classOf(from), classOf(to));
  }

  static Expr parse(Expr text, Type target) {
    String expected =
        target instanceof Type.EnumType constants
            ? "one of " + String.join(", ", constants.constants().stream().limit(30).toList())
            : "a " + target + " such as " + EXAMPLES.get(classOf(target));
    return Conversion.FROM_TEXT.of(target, text, Exprs.text(expected));
  }

  /** Whether {@code fromText} can give this type. */
  public static boolean hasText(Type type) {
    return type instanceof Type.EnumType || EXAMPLES.containsKey(classOf(type));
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

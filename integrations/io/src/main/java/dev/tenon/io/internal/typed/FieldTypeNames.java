package dev.tenon.io.internal.typed;

import dev.tenon.FieldType;
import java.util.Locale;

/** What a message calls a field's type. */
public final class FieldTypeNames {
  private FieldTypeNames() {}

  private static String javaNameOf(FieldType.Scalar scalar) {
    return switch (scalar) {
      case STRING -> "String";
      case DECIMAL -> "BigDecimal";
      case BIG_INTEGER -> "BigInteger";
      case UUID -> "UUID";
      case BYTES -> "byte[]";
      case DATE -> "LocalDate";
      case TIME -> "LocalTime";
      case DATE_TIME -> "LocalDateTime";
      case INSTANT -> "Instant";
      case OFFSET_DATE_TIME -> "OffsetDateTime";
      case DURATION -> "Duration";
      default -> scalar.name().toLowerCase(Locale.ROOT);
    };
  }

  public static String describe(FieldType type) {
    if (type instanceof FieldType.Scalar scalar) {
      return javaNameOf(scalar);
    } else if (type instanceof FieldType.RecordOf nested) {
      return "the record " + nested.schema().name();
    } else if (type instanceof FieldType.SealedOf sealed) {
      return "the sealed interface " + sealed.name();
    } else if (type instanceof FieldType.EnumOf constants) {
      return "the enum " + constants.name();
    }
    return type instanceof FieldType.TextOf
        ? "String"
        : type instanceof FieldType.MapOf ? "a map" : "a collection";
  }
}

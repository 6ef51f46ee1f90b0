package dev.tenon.io.internal.values;

import dev.tenon.FieldType;
import dev.tenon.internal.text.Names;
import dev.tenon.internal.text.NumberText;
import dev.tenon.internal.text.Refusal;
import dev.tenon.internal.text.TimeText;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.spi.BadValue;
import dev.tenon.spi.Casts;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The parser of each type that has one text for a value. */
public final class ValueParsers {
  private static final Pattern UUID_FORM =
      Pattern.compile("\\{?(\\p{XDigit}{8}(?:-?\\p{XDigit}{4}){3}-?\\p{XDigit}{12})}?");

  private ValueParsers() {}

  /** Whether a value of the type is a single text, and not a record or a collection. */
  public static boolean isSingle(FieldType type) {
    return type instanceof FieldType.Scalar
        || type instanceof FieldType.EnumOf
        || type instanceof FieldType.TextOf;
  }

  /** Whether the type holds text as typed, so that spaces are a value and not the lack of one. */
  public static boolean isText(FieldType type) {
    return type == FieldType.Scalar.STRING
        || type == FieldType.Scalar.CHAR
        || type instanceof FieldType.TextOf;
  }

  public static boolean isNumber(FieldType type) {
    return type instanceof FieldType.Scalar scalar
        && switch (scalar) {
          case BYTE, SHORT, INT, LONG, FLOAT, DOUBLE, DECIMAL, BIG_INTEGER -> true;
          default -> false;
        };
  }

  /** Whether the empty text is how some value of the type is written. */
  public static boolean hasEmptyValue(FieldType type) {
    return type == FieldType.Scalar.STRING
        || type == FieldType.Scalar.BYTES
        || (type instanceof FieldType.TextOf choice && choice.values().contains(""));
  }

  /** The parser of a {@linkplain #isSingle single} type. */
  public static ValueParser of(FieldType type, Optional<String> format, ValueStyle style) {
    if (type instanceof FieldType.EnumOf enumeration) {
      return ofEnum(enumeration.constants());
    }
    if (type instanceof FieldType.TextOf choice) {
      return ofChoice(choice.values());
    }
    TimeFormat own = TimeFormat.of(type, format, style);
    return own != null ? own::parse : ofScalar((FieldType.Scalar) type, style);
  }

  private static ValueParser ofScalar(FieldType.Scalar type, ValueStyle style) {
    NumberText numbers = new NumberText(style);
    TimeText times = new TimeText(style);
    return switch (type) {
      case BOOLEAN -> ValueParsers::toBoolean;
      case BYTE -> text -> (byte) numbers.toWhole(text, Byte.SIZE, "byte");
      case SHORT -> text -> (short) numbers.toWhole(text, Short.SIZE, "short");
      case INT -> text -> (int) numbers.toWhole(text, Integer.SIZE, "int");
      case LONG -> text -> numbers.toWhole(text, Long.SIZE, "long");
      case FLOAT -> numbers::toFloat;
      case DOUBLE -> numbers::toDouble;
      case CHAR -> ValueParsers::toChar;
      case STRING -> text -> text;
      case DECIMAL -> numbers::toDecimal;
      case BIG_INTEGER -> numbers::toWhole;
      case UUID -> ValueParsers::toUuid;
      case BYTES -> ValueParsers::toBytes;
      case DATE -> times::toDate;
      case TIME -> times::toTime;
      case DATE_TIME -> times::toDateTime;
      case INSTANT -> times::toInstant;
      case OFFSET_DATE_TIME -> times::toOffsetDateTime;
      case DURATION -> TimeText::toDuration;
    };
  }

  private static ValueParser ofEnum(List<? extends Enum<?>> constants) {
    List<String> names = constants.stream().map(Enum::name).toList();
    NameIndex index = NameIndex.of(names);
    return text -> {
      NameIndex.Match match = index.find(text);
      if (match == null) {
        throw Refusal.notOneOf(text, names);
      }
      return constants.get(match.index());
    };
  }

  private static ValueParser ofChoice(List<String> values) {
    Set<String> allowed = Set.copyOf(values);
    return text -> {
      if (!allowed.contains(text)) {
        throw Refusal.notOneOf(text, values);
      }
      return text;
    };
  }

  private static boolean toBoolean(String text) {
    try {
      return Casts.toBoolean(Names.trim(text));
    } catch (BadValue e) {
      throw Refusal.bad(text, "is not true, false, yes, no, y, n, 1 or 0");
    }
  }

  private static char toChar(String text) {
    String one = text.length() == 1 ? text : Names.trim(text);
    if (one.length() != 1) {
      throw Refusal.bad(text, "is not a single character");
    }
    return one.charAt(0);
  }

  /** Not {@code UUID.fromString}, which takes a UUID that has lost digits. */
  private static UUID toUuid(String text) {
    Matcher form = UUID_FORM.matcher(Names.trim(text));
    if (!form.matches()) {
      throw Refusal.bad(text, "is not a UUID");
    }
    String hex = form.group(1).replace("-", "");
    return new UUID(
        HexFormat.fromHexDigitsToLong(hex, 0, 16), HexFormat.fromHexDigitsToLong(hex, 16, 32));
  }

  private static byte[] toBytes(String text) {
    try {
      return Base64.getDecoder().decode(Names.trim(text));
    } catch (IllegalArgumentException e) {
      throw Refusal.bad(text, "is not Base64");
    }
  }
}

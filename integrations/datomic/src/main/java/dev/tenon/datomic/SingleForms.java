package dev.tenon.datomic;

import clojure.lang.BigInt;
import clojure.lang.Keyword;
import clojure.lang.Symbol;
import datomic.Database;
import dev.tenon.FieldType;
import dev.tenon.FieldType.Scalar;
import dev.tenon.SchemaField;
import dev.tenon.io.connector.UnfitValueException;
import dev.tenon.io.connector.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.Date;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Single values, in attributes that are no references. None is rounded. */
final class SingleForms {
  /** For the values of one attribute. */
  @SuppressWarnings("unchecked") // All of them have one class.
  static final Comparator<Object> ORDER =
      (a, b) -> ((Comparable<Object>) canonical(a)).compareTo(canonical(b));

  private static final int MOST_DIGITS = 1024;
  private static final int MOST_BITS = 8192;
  private static final Set<FieldType> WHOLE =
      Set.of(Scalar.BYTE, Scalar.SHORT, Scalar.INT, Scalar.LONG, Scalar.BIG_INTEGER);
  private static final Set<FieldType> FRACTIONAL =
      Set.of(Scalar.FLOAT, Scalar.DOUBLE, Scalar.DECIMAL);
  private static final Set<FieldType> MOMENTS =
      Set.of(Scalar.DATE, Scalar.DATE_TIME, Scalar.INSTANT);

  private SingleForms() {}

  /** The type of a new attribute. */
  static String usualType(FieldType type) {
    if (!(type instanceof Scalar scalar)) {
      return type instanceof FieldType.EnumOf ? "ref" : "string";
    }
    return switch (scalar) {
      case BOOLEAN -> "boolean";
      case BYTE, SHORT, INT, LONG -> "long";
      case FLOAT -> "float";
      case DOUBLE -> "double";
      case DECIMAL -> "bigdec";
      case BIG_INTEGER -> "bigint";
      case UUID -> "uuid";
      case BYTES -> "bytes";
      case DATE, DATE_TIME, INSTANT -> "instant";
      case CHAR, STRING, TIME, OFFSET_DATE_TIME, DURATION -> "string";
    };
  }

  /** Null if the attribute cannot hold the type. */
  static @Nullable Form of(FieldType type, SchemaField field, Catalogue.Definition attribute) {
    UnaryOperator<Object> write = writing(type, field, attribute);
    return write == null ? null : new Form(write, (db, stored) -> plain(db, stored, type), null);
  }

  @SuppressWarnings("JavaUtilDate") // Datomic's instant.
  private static @Nullable UnaryOperator<Object> writing(
      FieldType type, SchemaField field, Catalogue.Definition attribute) {
    boolean isNumber = WHOLE.contains(type) || FRACTIONAL.contains(type);
    boolean isText = type == Scalar.STRING || type instanceof FieldType.TextOf;
    String stored = attribute.type();
    return switch (stored) {
      case "string" ->
          isNumber || type == Scalar.BOOLEAN ? null : value -> Values.text(value, field);
      case "long", "bigint" -> WHOLE.contains(type) ? value -> whole(value, stored) : null;
      case "bigdec" -> isNumber ? SingleForms::decimal : null;
      case "float", "double" -> isNumber ? value -> floating(value, stored) : null;
      case "instant" ->
          MOMENTS.contains(type) ? value -> new Date(Values.epochMillis(value)) : null;
      case "uri" -> isText ? value -> uri((String) value) : null;
      case "keyword" ->
          type instanceof FieldType.EnumOf
              ? value -> keywordOf((Enum<?>) value, attribute.ident())
              : isText ? value -> Idents.parse((String) value) : null;
      default -> stored.equals(usualType(type)) ? value -> value : null;
    };
  }

  static Keyword keywordOf(Enum<?> constant, Keyword attribute) {
    return Keyword.intern(Idents.under(attribute), Idents.hyphenated(constant.name()));
  }

  private static Object whole(Object value, String stored) {
    BigInteger number =
        value instanceof BigInteger big ? big : BigInteger.valueOf(((Number) value).longValue());
    boolean isLong = stored.equals("long");
    if (number.bitLength() > (isLong ? Long.SIZE - 1 : MOST_BITS)) {
      throw new UnfitValueException(value, "is too large for a " + stored);
    }
    return isLong ? (Object) number.longValue() : number;
  }

  private static BigDecimal decimal(Object value) {
    if ((value instanceof Double || value instanceof Float)
        && !Double.isFinite(((Number) value).doubleValue())) {
      throw new UnfitValueException(value, "is no decimal number");
    }
    BigDecimal number = value instanceof BigDecimal own ? own : new BigDecimal(value.toString());
    if (number.precision() > MOST_DIGITS) {
      throw new UnfitValueException(
          value, "has more than the " + MOST_DIGITS + " digits of a bigdec");
    }
    return number;
  }

  /** It must show the same digits, as 0.1 does in both sizes. */
  private static Object floating(Object value, String stored) {
    String digits = value.toString();
    Number near = stored.equals("float") ? (Number) Float.valueOf(digits) : Double.valueOf(digits);
    if (Double.isNaN(near.doubleValue())) {
      throw new UnfitValueException(value, "cannot be stored, as Datomic could not replace it");
    }
    boolean isSame =
        digits.equals(near.toString())
            || (Double.isFinite(near.doubleValue())
                && new BigDecimal(digits).compareTo(new BigDecimal(near.toString())) == 0);
    if (!isSame) {
      throw new UnfitValueException(value, "has more digits than a " + stored + " holds");
    }
    return near;
  }

  private static URI uri(String text) {
    try {
      return new URI(text);
    } catch (URISyntaxException e) {
      throw new UnfitValueException(text, "is not a URI");
    }
  }

  /** A stored single value, as the kit reads it. An enum goes by its ident's name. */
  static Object plain(Database db, Object stored, FieldType wanted) {
    boolean isEnum = wanted instanceof FieldType.EnumOf;
    Object value =
        isEnum && stored instanceof Long && db.ident(stored) != null ? db.ident(stored) : stored;
    if (value instanceof Keyword keyword) {
      return isEnum ? keyword.getName() : Idents.text(keyword);
    } else if (value instanceof BigInt big) {
      return big.toBigInteger();
    }
    return value instanceof URI || value instanceof Symbol ? value.toString() : value;
  }

  /** Equal, and of one rank, wherever Datomic takes two values for one. */
  static Object canonical(Object stored) {
    if (stored instanceof BigDecimal number) {
      return number.stripTrailingZeros();
    } else if (stored instanceof Double || stored instanceof Float) {
      return ((Number) stored).doubleValue() + 0.0;
    }
    return stored instanceof byte[] bytes ? ByteBuffer.wrap(bytes) : stored;
  }
}

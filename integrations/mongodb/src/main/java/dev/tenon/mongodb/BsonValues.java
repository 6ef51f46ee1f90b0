package dev.tenon.mongodb;

import dev.tenon.FieldType;
import dev.tenon.io.connector.DocumentReader;
import dev.tenon.io.connector.UnfitValueException;
import java.math.BigDecimal;
import java.util.Date;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.bson.BsonBinary;
import org.bson.BsonBinarySubType;
import org.bson.BsonDocument;
import org.bson.BsonNull;
import org.bson.BsonValue;
import org.bson.types.Decimal128;
import org.jspecify.annotations.Nullable;

/** What stored values mean. */
final class BsonValues {
  private BsonValues() {}

  @SuppressWarnings("JavaUtilDate") // It tells the kit of a time that may stand for a date.
  static @Nullable Object plain(BsonValue value, FieldType wanted) {
    return switch (value.getBsonType()) {
      case NULL, UNDEFINED -> null;
      case BOOLEAN -> value.asBoolean().getValue();
      case INT32 -> value.asInt32().getValue();
      case INT64 -> value.asInt64().getValue();
      case DOUBLE -> value.asDouble().getValue();
      case DECIMAL128 -> numberOf(value.asDecimal128().getValue());
      case STRING -> value.asString().getValue();
      case SYMBOL -> value.asSymbol().getSymbol();
      case DATE_TIME -> new Date(value.asDateTime().getValue());
      case OBJECT_ID ->
          wanted == FieldType.Scalar.BYTES
              ? value.asObjectId().getValue().toByteArray()
              : value.asObjectId().getValue().toHexString();
      case BINARY -> binary(value.asBinary(), wanted);
      case ARRAY -> value;
      case DOCUMENT -> wanted instanceof FieldType.SealedOf ? tagged(value.asDocument()) : value;
      default ->
          throw new UnfitValueException(
              new BsonDocument("value", value).toJson(),
              "is of the BSON type %s, which no field holds"
                  .formatted(value.getBsonType().name().toLowerCase(Locale.ROOT)));
    };
  }

  private static Number numberOf(Decimal128 number) {
    // Its own conversion refuses a negative zero.
    return number.isFinite() ? new BigDecimal(number.toString()) : (Number) number.doubleValue();
  }

  private static Object binary(BsonBinary binary, FieldType wanted) {
    if (wanted == FieldType.Scalar.BYTES || !BsonBinarySubType.isUuid(binary.getType())) {
      return binary.getData();
    } else if (binary.getType() == BsonBinarySubType.UUID_LEGACY.getValue()) {
      throw new UnfitValueException(
          binary.getData(),
          "is a legacy UUID, whose order of bytes depends on who wrote it; read it as a byte[]");
    }
    return binary.asUuid();
  }

  private static Map<String, Object> tagged(BsonDocument document) {
    Map<String, Object> tagged = new LinkedHashMap<>(document);
    String key = document.containsKey(DocumentReader.TYPE_KEY) ? DocumentReader.TYPE_KEY : "type";
    if (document.isString(key)) {
      tagged.put(DocumentReader.TYPE_KEY, document.getString(key).getValue());
    }
    return tagged;
  }

  /**
   * A form that is equal for values that read alike: numbers of any type, an {@code ObjectId} and
   * its digits, documents in any order, and null and no value.
   */
  static Object canonical(@Nullable BsonValue value) {
    if (value == null || value.isNull()) {
      return BsonNull.VALUE;
    }
    return switch (value.getBsonType()) {
      case INT32, INT64 -> BigDecimal.valueOf(value.asNumber().longValue()).stripTrailingZeros();
      case DOUBLE -> canonical(value.asDouble().getValue());
      case DECIMAL128 -> canonical(numberOf(value.asDecimal128().getValue()));
      case OBJECT_ID -> value.asObjectId().getValue().toHexString();
      case STRING -> value.asString().getValue();
      case ARRAY -> value.asArray().stream().map(BsonValues::canonical).toList();
      case DOCUMENT -> {
        Map<String, Object> fields = new HashMap<>();
        value.asDocument().forEach((name, own) -> fields.put(name, canonical(own)));
        yield fields;
      }
      default -> value;
    };
  }

  private static Object canonical(Number number) {
    if (number instanceof BigDecimal exact) {
      return exact.stripTrailingZeros();
    }
    return Double.isFinite(number.doubleValue())
        ? new BigDecimal(number.doubleValue()).stripTrailingZeros()
        : number;
  }
}

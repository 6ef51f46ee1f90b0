package dev.tenon.io.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.FieldType;
import dev.tenon.SchemaField;
import dev.tenon.spi.Columns;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Stores a text or a number whose token is of its field's own type, by the parser's shortest calls.
 * Any other value is for the field's {@link ValueReader}.
 */
final class PlainField {
  /** So many characters cannot overflow. */
  private static final int INT_LENGTH = 9;

  private static final int LONG_LENGTH = 18;

  /** Null if the field has a format. */
  private final @Nullable FieldType type;

  // The field's place is the first in one of these.
  private final int @Nullable [] ints;
  private final long @Nullable [] longs;
  private final double @Nullable [] doubles;
  private final @Nullable Object[] objects;

  PlainField(SchemaField field, Columns values, int index) {
    type = field.format().isEmpty() ? field.type() : null;
    Object array = values.array(index);
    ints = array instanceof int[] own ? own : null;
    longs = array instanceof long[] own ? own : null;
    doubles = array instanceof double[] own ? own : null;
    objects = array instanceof Object[] own ? own : new Object[0];
  }

  /** Moves from a key to its value, and says whether it has stored that. */
  boolean readNext(JsonParser json) throws IOException {
    String text = json.nextTextValue();
    if (type == FieldType.Scalar.STRING) {
      objects[0] = text;
      return text != null;
    }
    JsonToken token = json.currentToken();
    if (type == FieldType.Scalar.INT) {
      return token == JsonToken.VALUE_NUMBER_INT && readInt(json);
    } else if (type == FieldType.Scalar.DOUBLE) {
      return token == JsonToken.VALUE_NUMBER_FLOAT && readDouble(json);
    }
    return type == FieldType.Scalar.LONG && token == JsonToken.VALUE_NUMBER_INT && readLong(json);
  }

  private boolean readInt(JsonParser json) throws IOException {
    if (json.getTextLength() > INT_LENGTH && json.getNumberType() != JsonParser.NumberType.INT) {
      return false;
    } else if (ints != null) {
      ints[0] = json.getIntValue();
    } else {
      objects[0] = json.getIntValue();
    }
    return true;
  }

  private boolean readLong(JsonParser json) throws IOException {
    if (json.getTextLength() > LONG_LENGTH) {
      return false;
    } else if (longs != null) {
      longs[0] = json.getLongValue();
    } else {
      objects[0] = json.getLongValue();
    }
    return true;
  }

  private boolean readDouble(JsonParser json) throws IOException {
    double value = json.getDoubleValue();
    if (doubles != null) {
      doubles[0] = value;
    } else {
      objects[0] = value;
    }
    return Double.isFinite(value);
  }
}

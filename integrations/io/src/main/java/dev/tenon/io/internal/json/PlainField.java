package dev.tenon.io.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.InputCoercionException;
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
  final int index;

  /** Null if the field has a format. */
  private final @Nullable FieldType type;

  // The field's place is the first in one of these.
  private final int @Nullable [] ints;
  private final long @Nullable [] longs;
  private final double @Nullable [] doubles;
  private final @Nullable Object[] objects;

  PlainField(SchemaField field, Columns values, int index) {
    this.index = index;
    type = field.format().isEmpty() ? field.type() : null;
    Object array = values.array(index);
    ints = array instanceof int[] own ? own : null;
    longs = array instanceof long[] own ? own : null;
    doubles = array instanceof double[] own ? own : null;
    objects = array instanceof Object[] own ? own : new Object[0];
  }

  /** Moves from a key to its value, and says whether it has stored that. */
  boolean readNext(JsonParser json) throws IOException {
    if (type == FieldType.Scalar.INT || type == FieldType.Scalar.LONG) {
      return readWhole(json);
    }
    String text = json.nextTextValue();
    if (type == FieldType.Scalar.STRING) {
      objects[0] = text;
      return text != null;
    }
    return type == FieldType.Scalar.DOUBLE
        && json.hasToken(JsonToken.VALUE_NUMBER_FLOAT)
        && readDouble(json);
  }

  private boolean readWhole(JsonParser json) throws IOException {
    try {
      if (ints != null) {
        ints[0] = json.nextIntValue(0);
      } else if (longs != null) {
        longs[0] = json.nextLongValue(0);
      } else if (type == FieldType.Scalar.INT) {
        objects[0] = json.nextIntValue(0);
      } else {
        objects[0] = json.nextLongValue(0);
      }
      return json.hasToken(JsonToken.VALUE_NUMBER_INT);
    } catch (InputCoercionException outOfRange) {
      return false;
    }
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

package dev.tenon.io.internal.json;

import dev.tenon.FieldType;
import dev.tenon.SchemaField;
import dev.tenon.internal.text.Refusal;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.table.PlainCells;
import dev.tenon.io.internal.table.ValueCache;
import dev.tenon.io.internal.values.ValueParsers;
import dev.tenon.spi.Columns;

/**
 * Stores a field's value straight from its bytes, as a CSV cell's is. It declines whatever may be a
 * fault, which is then for the field's {@link ValueReader}.
 */
final class PlainField {
  private final Columns values;
  private final int index;
  private final PlainCells plain;
  private final ValueCache cache;
  private final boolean isOptional;
  private final boolean isString;
  private final boolean isNumber;
  private final boolean isBoolean;

  /** The field's place is the first row of some columns. */
  PlainField(SchemaField field, Columns values, int index, ValueCache cache) {
    this.index = index;
    this.values = values;
    this.cache = cache;
    plain = new PlainCells(field, 0, values, index, ValueStyle.FIXED);
    isOptional = field.optional();
    isString = field.type() == FieldType.Scalar.STRING;
    isNumber = ValueParsers.isNumber(field.type());
    isBoolean = field.type() == FieldType.Scalar.BOOLEAN;
  }

  /** From what stands between the quotes, which has no escape. */
  boolean storeText(byte[] text, int offset, int length) {
    if (isString) {
      values.objects(index)[0] = cache.get(text, offset, length);
      return true;
    } else if (length == 0 || text[offset] <= ' ') {
      // It may be blank, and so absent.
      return false;
    } else if (plain.store(0, text, offset, length)) {
      return true;
    }
    Object value = cache.get(text, offset, length);
    if (value instanceof Refusal) {
      return false;
    }
    values.set(index, 0, value);
    return true;
  }

  boolean storeNumber(byte[] text, int offset, int length) {
    return isNumber && plain.store(0, text, offset, length);
  }

  boolean storeBoolean(boolean value) {
    if (isBoolean) {
      values.set(index, 0, value);
    }
    return isBoolean;
  }

  boolean storeNull() {
    if (isOptional) {
      values.set(index, 0, null);
    }
    return isOptional;
  }
}

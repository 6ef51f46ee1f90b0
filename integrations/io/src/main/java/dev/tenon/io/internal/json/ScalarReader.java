package dev.tenon.io.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.FieldType;
import dev.tenon.internal.text.Refusal;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.table.ValueCache;
import dev.tenon.io.internal.table.ValueCaches;
import dev.tenon.io.internal.values.PlainNumbers;
import dev.tenon.io.internal.values.ValueParser;
import dev.tenon.io.internal.values.ValueParsers;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a single value: from its own kind of token if it can, else from the token's text. */
final class ScalarReader implements ValueReader {
  private static final Pattern SHORT_EXPONENT = Pattern.compile("[eE]\\+?\\d{1,3}$");

  private final FieldType type;
  private final ValueParser parser;
  private final boolean blankIsValue;

  ScalarReader(FieldType type, Optional<String> format) {
    this.type = type;
    parser = ValueParsers.of(type, format, ValueStyle.FIXED);
    blankIsValue = ValueParsers.isText(type) || ValueParsers.hasEmptyValue(type);
  }

  /** Null for bytes, whose arrays rows must not share. */
  @Nullable ValueCache cacheIn(ValueCaches.Loan caches) {
    return type == FieldType.Scalar.BYTES ? null : caches.of(this, type, parser);
  }

  @Override
  public @Nullable Object readPresent(Cursor in) throws IOException {
    JsonParser json = in.parser();
    JsonToken token = json.currentToken();
    if (type == FieldType.Scalar.STRING && token == JsonToken.VALUE_STRING) {
      return json.getText();
    }
    if (token.isStructStart()) {
      throw in.mismatch("a single value");
    }
    Object number = token.isNumeric() ? plainNumber(json, token) : null;
    if (number != null) {
      return number;
    }
    String text = token == JsonToken.VALUE_NUMBER_FLOAT ? inFull(json.getText()) : json.getText();
    try {
      return !blankIsValue && text.isBlank() ? null : parser.parse(text);
    } catch (Refusal refusal) {
      throw in.reject(refusal);
    }
  }

  /** Programs write a round number as 1.7E12, which only from a spreadsheet has lost digits. */
  private String inFull(String number) {
    boolean mayBeLong = type == FieldType.Scalar.LONG || type == FieldType.Scalar.BIG_INTEGER;
    return mayBeLong && SHORT_EXPONENT.matcher(number).find()
        ? new BigDecimal(number).toPlainString()
        : number;
  }

  private @Nullable Object plainNumber(JsonParser json, JsonToken token) throws IOException {
    if (type == FieldType.Scalar.DOUBLE) {
      double read = json.getDoubleValue();
      // The parser takes `-0` for a whole number, which has no sign.
      double value = read == 0 && json.getText().startsWith("-") ? -0.0 : read;
      return Double.isFinite(value) ? value : null;
    }
    if (type == FieldType.Scalar.DECIMAL) {
      byte[] text = json.getText().getBytes(StandardCharsets.ISO_8859_1);
      return new PlainNumbers(ValueStyle.FIXED).toDecimal(text, 0, text.length);
    }
    if (token != JsonToken.VALUE_NUMBER_INT) {
      return null;
    }
    JsonParser.NumberType size = json.getNumberType();
    if (type == FieldType.Scalar.INT && size == JsonParser.NumberType.INT) {
      return json.getIntValue();
    }
    return type == FieldType.Scalar.LONG && size != JsonParser.NumberType.BIG_INTEGER
        ? json.getLongValue()
        : null;
  }
}

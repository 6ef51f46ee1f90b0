package dev.tenon.io.internal.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.TenonException;
import dev.tenon.internal.Quotes;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Optional;

/** A {@code String} field that holds any JSON value, as its text on one line. */
final class RawJson {
  private RawJson() {}

  static boolean isNamed(Optional<String> format) {
    return format.equals(Optional.of("json"));
  }

  /** The value whose first token is current. Its numbers are spelt as they were. */
  static String read(JsonParser json) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = Jackson.forCopies().createGenerator(text)) {
      int depth = 0;
      do {
        JsonToken token = json.currentToken();
        depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
        if (token.isNumeric()) {
          out.writeNumber(json.getText());
        } else {
          out.copyCurrentEvent(json);
        }
      } while (depth > 0 && json.nextToken() != null);
    }
    return text.toString();
  }

  /** It is parsed first, as any other text would break the file around it. */
  static void write(String text, JsonGenerator out) throws IOException {
    String value;
    try (JsonParser json = Jackson.forCopies().createParser(text)) {
      value = json.nextToken() == null ? "" : read(json);
      if (value.isEmpty() || json.nextToken() != null) {
        throw new JsonParseException(json, "it is not one value");
      }
    } catch (JsonProcessingException e) {
      throw new TenonException(
          "cannot write a field whose format is json: "
              + Quotes.around(text)
              + " is "
              + Jackson.malformed(e),
          e);
    }
    out.writeRaw(value);
  }
}

package dev.tenon.io.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;

/** Entries of an object, copied to be parsed again, with every token on the line that it had. */
final class ObjectCopy {
  private final Cursor in;
  private final StringBuilder text = new StringBuilder("{");
  private final long firstLine;
  private long line;
  private boolean afterValue;

  ObjectCopy(Cursor in) {
    this.in = in;
    firstLine = in.line();
    line = firstLine;
  }

  /** Copies the current key and its value, and stops on the value's last token. */
  void addEntry() throws IOException {
    JsonParser json = in.parser();
    addToken(json);
    int depth = 0;
    do {
      JsonToken token = json.nextToken();
      depth += (token.isStructStart() ? 1 : 0) - (token.isStructEnd() ? 1 : 0);
      addToken(json);
    } while (depth > 0);
  }

  private void addToken(JsonParser json) throws IOException {
    JsonToken token = json.currentToken();
    if (afterValue && !token.isStructEnd()) {
      text.append(',');
    }
    for (long tokenLine = in.line(); line < tokenLine; line++) {
      text.append('\n');
    }
    if (token == JsonToken.FIELD_NAME || token == JsonToken.VALUE_STRING) {
      text.append('"');
      JsonStringEncoder.getInstance().quoteAsString(json.getText(), text);
      text.append(token == JsonToken.FIELD_NAME ? "\":" : "\"");
    } else {
      text.append(json.getText());
    }
    afterValue = token.isScalarValue() || token.isStructEnd();
  }

  long linesBefore() {
    return firstLine - 1;
  }

  JsonParser parser() throws IOException {
    return Jackson.forCopies().createParser(text + "}");
  }
}

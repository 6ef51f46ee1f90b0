package dev.tenon.io.internal.json;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.internal.Quotes;
import dev.tenon.internal.format.SharedLines;
import dev.tenon.io.internal.files.Input;
import java.io.IOException;

/** Reads the elements of one array in a document. */
final class ArrayReader<T> extends StreamReader<T> {
  private final JsonPointer at;
  private boolean inArray;

  ArrayReader(JsonFormat<T> format, Input input, SharedLines lines, JsonPointer at)
      throws IOException {
    super(format, input, lines);
    this.at = at;
  }

  @Override
  boolean nextRow() throws IOException {
    if (!inArray) {
      findArray();
      inArray = true;
    }
    if (json.nextToken() == JsonToken.END_ARRAY) {
      readToEnd();
      return false;
    }
    return true;
  }

  private void findArray() throws IOException {
    if (json.nextToken() == null) {
      throw input.error(0, "it is empty, where a JSON array was expected", null);
    }
    for (JsonPointer rest = at; !rest.matches(); rest = rest.tail()) {
      if (!enter(rest)) {
        String step = Quotes.around(rest.getMatchingProperty());
        throw input.error(0, "there is nothing at(\"" + at + "\"): " + step + " is missing", null);
      }
    }
    if (!json.hasToken(JsonToken.START_ARRAY)) {
      throw input.error(
          line(),
          at.matches()
              ? "it is not a JSON array; point to the array in it with at(\"/key\"),"
                  + " or read objects one after another with Json.stream or Json.lines"
              : "what is at(\"" + at + "\") is not an array",
          null);
    }
  }

  /** Moves to the child of the current value that the pointer's first step names. */
  private boolean enter(JsonPointer step) throws IOException {
    if (!json.currentToken().isStructStart()) {
      return false;
    }
    for (int index = 0; !json.nextValue().isStructEnd(); index++) {
      String key = json.currentName();
      if (key == null ? step.matchesElement(index) : step.matchesProperty(key)) {
        return true;
      }
      json.skipChildren();
    }
    return false;
  }

  /** So that a file that is cut off, or holds a second document, is not taken for a whole one. */
  private void readToEnd() throws IOException {
    while (!json.getParsingContext().inRoot()) {
      json.nextToken();
    }
    if (json.nextToken() != null) {
      throw input.error(line(), "more follows the end of the JSON document", null);
    }
  }
}

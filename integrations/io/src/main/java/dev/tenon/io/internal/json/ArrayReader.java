package dev.tenon.io.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.tenon.Source;
import dev.tenon.internal.Quotes;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.values.Rejected;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;

/** Reads the elements of one array in a document. Broken JSON ends the run: nothing follows it. */
final class ArrayReader<T> implements Source.Reader<T> {
  private final JsonFormat<T> format;
  private final Input input;
  private final JsonPointer at;
  private final JsonParser json;
  private final Cursor cursor;
  private boolean inArray;

  ArrayReader(JsonFormat<T> format, Input input, JsonPointer at) throws IOException {
    this.format = format;
    this.input = input;
    this.at = at;
    json = format.factory().createParser(input.openText(format.charset()));
    cursor = new Cursor(input.name());
    cursor.use(json, 0);
  }

  @Override
  public boolean read(Source.Output<T> output) throws IOException {
    try {
      if (!inArray) {
        findArray();
        inArray = true;
      }
      if (json.nextToken() == JsonToken.END_ARRAY) {
        readToEnd();
        return false;
      }
      long line = cursor.startRow();
      output.row(format.readRow(cursor), line);
    } catch (Rejected rejected) {
      output.reject(rejected.problems());
    } catch (StreamConstraintsException e) {
      throw input.error(line(), Jackson.overLimit(e), e);
    } catch (JsonProcessingException e) {
      throw input.error(line(), Jackson.malformed(e), e);
    } catch (CharacterCodingException e) {
      throw input.undecodable(line(), format.charset(), e);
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
                  + " or read an object a line with Json.lines"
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

  private long line() {
    return json.currentLocation().getLineNr();
  }

  @Override
  public void close() throws IOException {
    json.close();
  }
}

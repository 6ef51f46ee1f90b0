package dev.tenon.io.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.tenon.Source;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.values.Rejected;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;

/**
 * Reads a document whose rows stand one after another. Broken JSON ends the run: nothing tells
 * where the next row starts.
 */
class StreamReader<T> implements Source.Reader<T> {
  final Input input;
  final JsonParser json;

  private final JsonFormat<T> format;
  private final Cursor cursor;

  StreamReader(JsonFormat<T> format, Input input) throws IOException {
    this.format = format;
    this.input = input;
    json = format.factory().createParser(input.openText(format.charset()));
    cursor = new Cursor(input.name());
    cursor.use(json, 0);
  }

  /** Moves to the first token of the next row, and says whether there is one. */
  boolean nextRow() throws IOException {
    if (json.nextToken() == JsonToken.START_ARRAY) {
      throw input.error(
          line(),
          "it has an array where an object was expected; for one array of rows, use Json.array",
          null);
    }
    return json.hasCurrentToken();
  }

  @Override
  public final boolean read(Source.Output<T> output) throws IOException {
    try {
      if (!nextRow()) {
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

  final long line() {
    return json.currentLocation().getLineNr();
  }

  @Override
  public final void close() throws IOException {
    json.close();
  }
}

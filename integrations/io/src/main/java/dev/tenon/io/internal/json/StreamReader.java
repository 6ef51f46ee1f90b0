package dev.tenon.io.internal.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.tenon.Source;
import dev.tenon.internal.format.BulkOutput;
import dev.tenon.internal.format.SharedLines;
import dev.tenon.io.internal.files.CheckedUtf8;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.table.ValueCaches;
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
  private final SharedLines lines;

  StreamReader(JsonFormat<T> format, Input input, SharedLines lines) throws IOException {
    this.lines = lines;
    cursor = format.cursorIn(input, new ValueCaches().borrow());
    this.format = format;
    this.input = input;
    json = format.factory().createParser(new CheckedUtf8(input.openUtf8(format.charset())));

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
    if (!json.hasCurrentToken()) {
      cursor.keys.warnings(input).forEach(output::warn);
    }
    long position = 0;
    try {
      if (!nextRow()) {
        return false;
      }
      position = lines.next(cursor.startRow());
      output.row(format.readRow(cursor), position);
    } catch (Rejected rejected) {
      if (output instanceof BulkOutput<T> engine) {
        engine.reject(rejected.problems(), position);
      } else {
        output.reject(rejected.problems());
      }
    } catch (StreamConstraintsException e) {
      throw input.error(line(), Jackson.overLimit(e), e);
    } catch (JsonProcessingException e) {
      throw input.error(line(), Jackson.malformedBytes(e, passedInLine()), e);
    } catch (CharacterCodingException e) {
      throw input.undecodable(line(), format.charset(), e);
    }
    return true;
  }

  private long passedInLine() {
    JsonLocation place = json.currentLocation();
    // A column is an int, which such a file can outgrow.
    return place.getLineNr() == 1 ? place.getByteOffset() : place.getColumnNr() - 1;
  }

  final long line() {
    return json.currentLocation().getLineNr();
  }

  @Override
  public final void close() throws IOException {
    json.close();
  }
}

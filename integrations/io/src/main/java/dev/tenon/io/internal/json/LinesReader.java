package dev.tenon.io.internal.json;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.tenon.Problem;
import dev.tenon.Source;
import dev.tenon.internal.Quotes;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.table.ValueCaches;
import dev.tenon.io.internal.values.Rejected;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Reads JSON Lines. A broken line is one bad row. */
final class LinesReader<T> implements Source.Reader<T> {
  private static final String ARRAY_ADVICE = "; for one array of rows, use Json.array";

  private final JsonFormat<T> format;
  private final Input input;
  private final InputStream text;
  private final LineStream lines;
  private final ValueCaches.Loan caches;
  private final Cursor cursor;
  private final Leftover leftover = new Leftover();
  private final byte[] rest = new byte[256];

  /** Serves line after line, until one leaves it in the middle of something. */
  private @Nullable JsonParser parser;

  /** Notes whether anything but white space is written to it. */
  private static final class Leftover extends OutputStream {
    private boolean found;

    @Override
    public void write(int next) {
      found |= next != ' ' && next != '\t';
    }

    @Override
    public void write(byte[] text, int offset, int length) {
      for (int i = offset; i < offset + length; i++) {
        write(text[i]);
      }
    }
  }

  LinesReader(JsonFormat<T> format, Input input, InputStream text, ValueCaches caches) {
    this.format = format;
    this.input = input;
    this.text = text;
    lines = new LineStream(text);
    this.caches = caches.borrow();
    cursor = format.cursorIn(input, this.caches);
  }

  @Override
  public boolean read(Source.Output<T> output) throws IOException {
    if (lines.line() == 0) {
      cursor.keys.warnings(input).forEach(output::warn);
    }
    try {
      if (!lines.nextLine()) {
        return false;
      }
      readLine(output);
      return true;
    } catch (CharacterCodingException e) {
      throw input.undecodable(lines.line(), format.charset(), e);
    }
  }

  private void readLine(Source.Output<T> output) throws IOException {
    T row;
    JsonParser json = parser != null ? parser : format.factory().createParser(lines);
    parser = null;
    try {
      if (json.nextToken() == null) {
        return;
      }
      if (json.hasToken(JsonToken.START_ARRAY)) {
        output.reject(List.of(bad("bad-value", "is not an object" + ARRAY_ADVICE)));
        return;
      }
      cursor.use(json, lines.line() - 1);
      cursor.startRow(lines.line());
      row = format.readRow(cursor);
      long end = passed(json);
      if (moreFollows()) {
        output.reject(List.of(malformed(new JsonParseException("more follows the object"), end)));
        return;
      }
      parser = json;
    } catch (Rejected rejected) {
      output.reject(rejected.problems());
      return;
    } catch (StreamConstraintsException e) {
      throw input.error(lines.line(), Jackson.overLimit(e), e);
    } catch (JsonProcessingException e) {
      output.reject(List.of(malformed(e, passed(json))));
      return;
    } finally {
      if (parser == null) {
        json.close();
      }
    }
    output.row(row, lines.line());
  }

  /** How far into the line the parser is. What it holds beyond that goes to the leftover. */
  private long passed(JsonParser json) throws IOException {
    leftover.found = false;
    return lines.readInLine() - json.releaseBuffered(leftover);
  }

  private boolean moreFollows() throws IOException {
    for (int count = lines.read(rest); count >= 0; count = lines.read(rest)) {
      leftover.write(rest, 0, count);
    }
    return leftover.found;
  }

  private Problem malformed(JsonProcessingException e, long passed) {
    boolean spread = lines.start().strip().equals("{");
    String advice =
        spread
            ? "; an object must be on one line; for objects that span lines, use Json.stream"
            : "";
    return bad("bad-json", "is " + Jackson.malformedBytes(e, passed) + advice);
  }

  private Problem bad(String code, String reason) {
    String start = lines.start();
    return Problem.of(code, "", start, Quotes.around(start) + " " + reason)
        .at(input.name(), lines.line());
  }

  @Override
  public void close() throws IOException {
    caches.giveBack();
    IOUtils.close(parser, text);
  }
}

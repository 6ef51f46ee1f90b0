package dev.tenon.io.internal.json;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.Problem;
import dev.tenon.internal.Quotes;
import dev.tenon.internal.text.Refusal;
import dev.tenon.io.internal.files.FolderKeys;
import dev.tenon.io.internal.table.ValueCaches;
import dev.tenon.io.internal.values.Rejected;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One reader's place in its input, and its scratch space. The value readers hold no state. */
final class Cursor {
  private final String source;

  /** The fields of each row that the objects do not decide. */
  final FolderKeys keys;

  /** Null where the parser reads characters. */
  final ValueCaches.@Nullable Loan caches;

  private final Map<ObjectReader, ObjectReader.Frame> frames = new HashMap<>();
  private ObjectReader.@Nullable Frame lastFrame;
  private @Nullable JsonParser parser;
  private long rowLine;
  private long linesBefore;

  Cursor(String source, FolderKeys keys, ValueCaches.@Nullable Loan caches) {
    this.caches = caches;
    this.keys = keys;
    this.source = source;
  }

  /** Moves to another parser, whose first line comes after this many lines of the input. */
  void use(JsonParser parser, long linesBefore) {
    this.parser = parser;
    this.linesBefore = linesBefore;
  }

  JsonParser parser() {
    return requireNonNull(parser);
  }

  long linesBefore() {
    return linesBefore;
  }

  /** The line of the current token. */
  long line() {
    return linesBefore + parser().currentTokenLocation().getLineNr();
  }

  /** Notes that a row starts at the current token, and gives its line. */
  long startRow() {
    rowLine = line();
    return rowLine;
  }

  /** The same, where the line is known. */
  void startRow(long line) {
    rowLine = line;
  }

  /** Where a record's reader keeps what it has read of an object. */
  ObjectReader.Frame frameOf(ObjectReader reader) {
    if (lastFrame == null || lastFrame.reader != reader) {
      lastFrame = frames.computeIfAbsent(reader, unused -> reader.newFrame(caches));
    }
    return lastFrame;
  }

  /** Rejects the current token. */
  Rejected reject(Refusal refusal) throws IOException {
    return reject(refusal.toProblem("", place()));
  }

  Rejected reject(Problem problem) {
    return new Rejected(List.of(problem.at(source, line())));
  }

  /** Rejects something that has no token of its own, at the line where the row starts. */
  Rejected rejectInRow(List<Problem> problems) {
    return new Rejected(problems.stream().map(problem -> problem.at(source, rowLine)).toList());
  }

  /** Rejects the current value for being of another kind, and passes over it. */
  Rejected mismatch(String expected) throws IOException {
    JsonToken token = parser().currentToken();
    String text = token.isStructStart() ? "" : parser().getText();
    String shown = token == JsonToken.START_ARRAY ? "[...]" : "{...}";
    Rejected rejected =
        reject(Refusal.bad(token.isStructStart() ? shown : text, "is not " + expected));
    parser().skipChildren();
    return rejected;
  }

  private String place() throws IOException {
    String key = parser().currentName();
    return key == null || parser().currentToken() == JsonToken.FIELD_NAME
        ? ""
        : "at key " + Quotes.around(key);
  }
}

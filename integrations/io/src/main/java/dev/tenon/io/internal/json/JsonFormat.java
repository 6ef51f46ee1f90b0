package dev.tenon.io.internal.json;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.tenon.BadDataException;
import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.internal.Quotes;
import dev.tenon.internal.format.RejectsLayout;
import dev.tenon.io.internal.files.Destination;
import dev.tenon.io.internal.files.FileSink;
import dev.tenon.io.internal.files.FolderKeys;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.files.Inputs;
import dev.tenon.io.internal.files.Partitioning;
import dev.tenon.io.internal.files.RowEncoder;
import dev.tenon.io.internal.table.ValueCaches;
import dev.tenon.io.internal.values.Rejected;
import dev.tenon.spi.BadValue;
import dev.tenon.spi.GeneratedSchema;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What JSON Lines and JSON arrays share: one record's readers, and the options. Thread-safe. */
public final class JsonFormat<T> {
  private static final JsonFactory DEFAULT_FACTORY = Jackson.factory(Input.DEFAULT_MAX_FIELD_SIZE);

  private final GeneratedSchema<T> schema;
  private final ObjectReader reader;
  private final JsonFactory factory;
  private final Charset charset;
  private final @Nullable Function<T, List<Problem>> nesting;

  private final VariantTags tags;

  private JsonFormat(
      GeneratedSchema<T> schema, JsonFactory factory, Charset charset, VariantTags tags) {
    this.schema = schema;
    this.factory = factory;
    this.charset = charset;
    this.tags = tags;
    ValueReaders readers = new ValueReaders(tags);
    reader = readers.ofRecord(schema);
    nesting = Nesting.limitOf(schema, 0);
    for (String name : tags.chosen().keySet()) {
      if (!name.equals(VariantTags.EVERY) && !readers.sealedNames.contains(name)) {
        throw new IllegalArgumentException(
            schema.name()
                + " holds no sealed interface "
                + name
                + "; it holds "
                + readers.sealedNames);
      }
    }
  }

  public static <T> JsonFormat<T> of(RecordSchema<T> schema) {
    return new JsonFormat<>(
        GeneratedSchema.of(schema), DEFAULT_FACTORY, StandardCharsets.UTF_8, VariantTags.USUAL);
  }

  public JsonFormat<T> withCharset(Charset charset) {
    return new JsonFormat<>(schema, factory, requireNonNull(charset, "charset"), tags);
  }

  public JsonFormat<T> withMaxFieldSize(int characters) {
    return new JsonFormat<>(
        schema, Jackson.factory(Input.checkedFieldSize(characters)), charset, tags);
  }

  public JsonFormat<T> withTypeKey(String key) {
    return withTypeKey(VariantTags.EVERY, key);
  }

  public JsonFormat<T> withTypeKey(String sealed, String key) {
    return withTags(tags.with(sealed, key));
  }

  JsonFormat<T> withTags(VariantTags changed) {
    return new JsonFormat<>(schema, factory, charset, changed);
  }

  public Rows<T> readLines(Inputs inputs) {
    return inputs.rowsIn(new LinesFormat<>(this));
  }

  public Rows<T> readArray(Inputs inputs, JsonPointer at) {
    return inputs.rows(schema, input -> new DocumentSplit<>(this, input, at));
  }

  public Rows<T> readStream(Inputs inputs) {
    return inputs.rows(schema, input -> new DocumentSplit<>(this, input, null));
  }

  public Sink<T> writeLines(Destination destination, Partitioning<T> partitioning) {
    return partitioning.sink(
        destination,
        written -> new LinesFormat<>(new JsonFormat<>(written, factory, charset, tags)));
  }

  public Sink<T> writeArray(Destination destination, JsonPointer at) {
    RowEncoder.Factory<T> array =
        out -> JsonEncoder.ofArray(this, factory.createGenerator(out), at);
    int around = 1;
    for (JsonPointer rest = at; !rest.matches(); rest = rest.tail()) {
      around++;
    }
    return new FileSink<>(schema, destination, array.limitedBy(Nesting.limitOf(schema, around)));
  }

  public T parse(String text) {
    try (JsonParser json =
        factory.createParser(text.startsWith("\uFEFF") ? text.substring(1) : text)) {
      if (json.nextToken() == null) {
        throw new JsonParseException(json, "there is no value");
      }
      Cursor cursor = new Cursor("", FolderKeys.NONE, null);
      cursor.use(json, 0);
      return readOnlyRow(cursor);
    } catch (Rejected rejected) {
      throw badData(rejected.problems());
    } catch (StreamConstraintsException e) {
      throw new TenonException("the JSON is " + Jackson.overLimit(e), e);
    } catch (JsonProcessingException e) {
      long line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
      String message = Quotes.around(text) + " is " + Jackson.malformed(e);
      throw badData(List.of(Problem.of("bad-json", "", text, message).at("", line)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public String format(T value) {
    List<Problem> problems = schema.validate(value);
    if (problems.isEmpty() && nesting != null) {
      problems = nesting.apply(value);
    }
    if (!problems.isEmpty()) {
      throw badData(problems);
    }
    StringWriter text = new StringWriter();
    try (JsonGenerator out = factory.createGenerator(text)) {
      new ValueWriters(out, tags).ofRecord(schema).write(value);
    } catch (IOException e) {
      throw new TenonException("cannot write " + schema.name() + " as JSON: " + e.getMessage(), e);
    }
    return text.toString();
  }

  private static BadDataException badData(List<Problem> problems) {
    return new BadDataException(problems, problems.size(), null);
  }

  /** Reads the row that starts at the current token. */
  T readRow(Cursor in) throws IOException {
    T row = requireNonNull(schema.match(reader.readRow(in)));
    try {
      return schema.accepted(row);
    } catch (RuntimeException e) {
      throw in.rejectInRow(BadValue.from(e, "", "").problemsAt("", 0));
    }
  }

  /** Reads a row that must be all that the parser has. */
  private T readOnlyRow(Cursor in) throws IOException {
    in.startRow();
    T row = readRow(in);
    if (in.parser().nextToken() != null) {
      throw new JsonParseException(in.parser(), "more follows the object");
    }
    return row;
  }

  Cursor cursorIn(Input input, ValueCaches.Loan caches) {
    return new Cursor(input.name(), FolderKeys.of(schema, input), caches);
  }

  RejectsLayout rejectsOf(Input input) {
    return new JsonRejects(
        "JSON " + schema.name(), Input.markFor(charset), FolderKeys.of(schema, input));
  }

  VariantTags tags() {
    return tags;
  }

  public GeneratedSchema<T> schema() {
    return schema;
  }

  JsonFactory factory() {
    return factory;
  }

  Charset charset() {
    return charset;
  }
}

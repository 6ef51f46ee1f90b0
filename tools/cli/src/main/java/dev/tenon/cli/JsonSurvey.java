package dev.tenon.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.filter.FilteringParserDelegate;
import com.fasterxml.jackson.core.filter.JsonPointerBasedFilter;
import com.fasterxml.jackson.core.filter.TokenFilter;
import dev.tenon.Rows;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.files.Inputs;
import dev.tenon.io.internal.json.JsonFormat;
import dev.tenon.spi.GeneratedSchema;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds where a JSON file's rows are, and reads them all. */
final class JsonSurvey {
  private static final JsonFactory JSON =
      new JsonFactoryBuilder()
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
          .build();

  private final DataFiles files;
  private final Hints hints;
  private final Findings findings = new Findings();
  private final JsonValues rows = new JsonValues(false);
  private final JsonValues.Limits limits = new JsonValues.Limits();
  private Input input;
  private boolean spansLines;

  /** Where the array is, if the rows are in one. */
  private @Nullable JsonPointer at;

  JsonSurvey(DataFiles files, Hints hints) {
    this.files = files;
    this.hints = hints;
    input = files.first();
  }

  /** Jackson's complaint, without the advice about its own API. */
  static String describe(JsonProcessingException e) {
    String line = e.getLocation() == null ? "" : "line " + e.getLocation().getLineNr() + " is ";
    String words =
        e.getOriginalMessage()
            .replaceFirst(
                "(?s)(: enable `|, from `| \\((start marker|for \\w+ starting|not recognized as)).*",
                "");
    return line + "not valid JSON: " + words;
  }

  Findings run(Format format) throws IOException {
    if (format != Format.JSONL) {
      findRows();
    }
    findings.readBy(at != null ? "Json.array" : spansLines ? "Json.stream" : "Json.lines");
    findings.charset(hints.charset);
    if (at != null && !at.matches()) {
      findings.option("at", JavaText.literal(at.toString()));
      findings.tableName(at.last().getMatchingProperty());
    }
    for (Input file : files.all()) {
      input = file;
      if (at != null) {
        readArray(at);
      } else if (spansLines) {
        readStream();
      } else {
        readLines();
      }
    }
    findings.longestValue(limits.longestText);
    Shape.Struct row =
        Shape.Struct.fitting(FolderFields.after(rows.fields(findings), files), List.of(), findings);
    if (row.members().isEmpty()) {
      throw new IOException(
          "it holds no object with a key that a field could read"
              + (findings.firstBadRow().isEmpty() ? "" : ": " + findings.firstBadRow()));
    }
    return findings.conclude(row, this::read);
  }

  private Rows<Object> read(GeneratedSchema<Object> schema, Inputs inputs) {
    JsonFormat<Object> format =
        JsonFormat.of(schema)
            .withCharset(hints.charset)
            .withMaxFieldSize(Math.max(limits.longestText, Input.DEFAULT_MAX_FIELD_SIZE));
    return at != null
        ? format.readArray(inputs, at)
        : spansLines ? format.readStream(inputs) : format.readLines(inputs);
  }

  private JsonParser open() throws IOException {
    return JSON.createParser(input.openText(hints.charset));
  }

  /** By the first file: in an array, on a line each, or on several. */
  private void findRows() throws IOException {
    if (hints.at != null && !hints.at.matches()) {
      at = hints.at;
      return;
    }
    JsonValues document = new JsonValues(false);
    try (JsonParser json = open()) {
      if (json.nextToken() != JsonToken.START_OBJECT) {
        at = JsonPointer.empty();
        return;
      }
      int firstLine = json.currentLocation().getLineNr();
      document.add(json, new JsonValues.Limits());
      int lastLine = json.currentLocation().getLineNr();
      boolean hasMore = hasMore(json);
      spansLines =
          lastLine > firstLine
              || (hasMore
                  && json.hasToken(JsonToken.START_OBJECT)
                  && json.currentLocation().getLineNr() == lastLine);
      if (hasMore) {
        return;
      }
    }
    Map<String, Long> tables = new LinkedHashMap<>();
    document.findTables(JsonPointer.empty(), tables);
    if (hints.at == null && !tables.isEmpty()) {
      findings.note(
          "Only one array is read. --at chooses among "
              + JavaText.literals(tables.keySet())
              + ", and \"\" for the whole document.");
      at =
          JsonPointer.compile(
              Collections.max(tables.entrySet(), Map.Entry.comparingByValue()).getKey());
    }
  }

  private void readStream() throws IOException {
    try (JsonParser json = open()) {
      while (json.nextToken() != null) {
        addRow(json, json.currentLocation().getLineNr());
      }
    }
  }

  private static boolean hasMore(JsonParser json) throws IOException {
    try {
      return json.nextToken() != null;
    } catch (JsonProcessingException broken) {
      return true;
    }
  }

  private void readArray(JsonPointer at) throws IOException {
    try (JsonParser whole = open()) {
      JsonParser json = whole;
      if (!at.matches()) {
        json =
            new FilteringParserDelegate(
                whole,
                new JsonPointerBasedFilter(at),
                TokenFilter.Inclusion.ONLY_INCLUDE_ALL,
                false);
      }
      if (json.nextToken() != JsonToken.START_ARRAY) {
        throw new IOException(
            at.matches() ? "it holds no array or object" : "there is no array at " + at);
      }
      while (json.nextToken() != JsonToken.END_ARRAY) {
        addRow(json, json.currentLocation().getLineNr());
      }
      if (at.matches() && hasMore(json)) {
        throw new IOException(
            "more follows its array, on line " + json.currentLocation().getLineNr());
      }
    }
  }

  private void readLines() throws IOException {
    try (BufferedReader text = new BufferedReader(input.openText(hints.charset))) {
      long number = 1;
      for (String line = text.readLine(); line != null; line = text.readLine(), number++) {
        if (line.isBlank()) {
          continue;
        }
        // Checked first, so that half of a broken line is no evidence.
        if (!isOneValue(line)) {
          findings.badRow("line " + number + files.in(input) + " is not valid JSON");
          continue;
        }
        try (JsonParser json = JSON.createParser(line)) {
          json.nextToken();
          addRow(json, number);
        }
      }
    }
  }

  private static boolean isOneValue(String line) throws IOException {
    try (JsonParser json = JSON.createParser(line)) {
      json.nextToken();
      return json.skipChildren().nextToken() == null;
    } catch (JsonProcessingException broken) {
      return false;
    }
  }

  private void addRow(JsonParser json, long line) throws IOException {
    if (!json.hasToken(JsonToken.START_OBJECT)) {
      findings.badRow("the value on line " + line + files.in(input) + " is not an object");
      json.skipChildren();
      return;
    }
    rows.add(json, limits);
    if (limits.repeatedKey == null) {
      findings.countRows(1);
    } else {
      findings.badRow(
          "the object on line "
              + line
              + files.in(input)
              + " has the key "
              + JavaText.literal(limits.repeatedKey)
              + " twice");
      limits.repeatedKey = null;
    }
  }
}

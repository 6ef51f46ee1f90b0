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
import dev.tenon.io.internal.files.Input;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Finds where a JSON file's rows are, and reads them all. */
final class JsonSurvey {
  private static final JsonFactory JSON =
      new JsonFactoryBuilder()
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
          .build();

  private final Input input;
  private final Hints hints;
  private final Findings findings;
  private final JsonValues rows = new JsonValues(false);
  private final JsonValues.Limits limits = new JsonValues.Limits();

  JsonSurvey(Input input, Hints hints, Findings findings) {
    this.input = input;
    this.hints = hints;
    this.findings = findings;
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

  Shape.Struct run(Format format) throws IOException {
    if (format == Format.JSONL) {
      readLines();
    } else if (hints.at != null && !hints.at.matches()) {
      readArray(hints.at);
    } else {
      readDocument();
    }
    findings.longestValue(limits.longestText);
    Shape.Struct row = rows.struct(findings);
    if (row.members().isEmpty()) {
      throw new IOException(
          "it holds no object with a key that a field could read"
              + (findings.firstBadRow().isEmpty() ? "" : ": " + findings.firstBadRow()));
    }
    return row;
  }

  private JsonParser open() throws IOException {
    return JSON.createParser(input.openText(hints.charset));
  }

  private void readDocument() throws IOException {
    JsonValues document = new JsonValues(false);
    boolean oneLine;
    try (JsonParser json = open()) {
      if (json.nextToken() != JsonToken.START_OBJECT) {
        readArray(JsonPointer.empty());
        return;
      }
      int firstLine = json.currentLocation().getLineNr();
      document.add(json, new JsonValues.Limits());
      oneLine = json.currentLocation().getLineNr() == firstLine;
      if (hasMore(json)) {
        if (!oneLine) {
          throw new IOException("more follows its first object, but it is not one object a line");
        }
        readLines();
        return;
      }
    }
    Map<String, Long> tables = new LinkedHashMap<>();
    document.findTables(JsonPointer.empty(), tables);
    if (hints.at == null && !tables.isEmpty()) {
      findings.note(
          "--at chooses among "
              + JavaText.literals(tables.keySet())
              + ", and \"\" for the whole document.");
      readArray(
          JsonPointer.compile(
              Collections.max(tables.entrySet(), Map.Entry.comparingByValue()).getKey()));
    } else if (oneLine) {
      readLines();
    } else {
      findings.readBy("Json.lines");
      findings.readWhole(hints.charset);
      try (JsonParser json = open()) {
        json.nextToken();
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
    findings.readBy("Json.array");
    findings.charset(hints.charset);
    try (JsonParser whole = open()) {
      JsonParser json = whole;
      if (!at.matches()) {
        findings.option("at", JavaText.literal(at.toString()));
        findings.tableName(at.last().getMatchingProperty());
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
    findings.readBy("Json.lines");
    findings.charset(hints.charset);
    try (BufferedReader text = new BufferedReader(input.openText(hints.charset))) {
      long number = 1;
      for (String line = text.readLine(); line != null; line = text.readLine(), number++) {
        if (line.isBlank()) {
          continue;
        }
        // Checked first, so that half of a broken line is no evidence.
        if (!isOneValue(line)) {
          findings.badRow("line " + number + " is not valid JSON");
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
      findings.badRow("the value on line " + line + " is not an object");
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
              + " has the key "
              + JavaText.literal(limits.repeatedKey)
              + " twice");
      limits.repeatedKey = null;
    }
  }
}

package dev.tenon.cli;

import dev.tenon.io.internal.files.BinaryKind;
import dev.tenon.io.internal.files.FileNames;
import dev.tenon.io.internal.files.Input;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The kinds of file, each with the options that apply to it. */
enum Format {
  CSV("--charset --separator --header --missing --decimal-mark --day-first --month-first"),
  XLSX("--sheet --range --header --missing --decimal-mark --day-first --month-first"),
  JSON("--charset --at"),
  JSONL("--charset"),
  PARQUET("");

  private static final String COMMON_OPTIONS = "--name --package --format --glob";
  private static final int SNIFFED = 512;
  private static final Pattern JSON_START = Pattern.compile("\\s*(\\[\\s*[{\\]]|\\{\\s*[\"}])");

  private final String options;

  Format(String options) {
    this.options = options;
  }

  boolean takes(String option) {
    return List.of((COMMON_OPTIONS + " " + options).split(" ")).contains(option);
  }

  /** By the file's name, or where that says nothing, by how it starts. */
  static Format of(Input input, Charset charset) throws IOException {
    BinaryKind kind = BinaryKind.of(input);
    if (kind == BinaryKind.PARQUET || isNamed(input, ".parquet")) {
      return PARQUET;
    }
    // The workbook reader explains those that it cannot read.
    if (isNamed(input, ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
        || kind == BinaryKind.ZIP
        || kind == BinaryKind.XLS) {
      return XLSX;
    }
    if (kind != null) {
      throw new IOException(kind.advice);
    }

    if (isNamed(input, ".json")) {
      return JSON;
    }
    StringBuilder start = new StringBuilder();
    try (Reader text = input.openText(charset)) {
      for (int next = text.read(); next >= 0 && start.length() < SNIFFED; next = text.read()) {
        start.append((char) next);
      }
    }
    if (start.indexOf("\0") >= 0) {
      throw new IOException("it is not text; for UTF-16 with no mark, give --charset UTF-16LE");
    }
    if (isNamed(input, ".jsonl", ".ndjson")) {
      return start.toString().stripLeading().startsWith("[") ? JSON : JSONL;
    }
    return !isNamed(input, ".csv", ".tsv") && JSON_START.matcher(start).lookingAt() ? JSON : CSV;
  }

  private static boolean isNamed(Input input, String... extensions) {
    return Stream.of(extensions).anyMatch(each -> FileNames.hasExtension(input.name(), each));
  }
}

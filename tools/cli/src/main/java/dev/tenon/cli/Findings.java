package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.io.internal.files.Input;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a survey learns besides the record: how to read the file, and what to tell the user. */
final class Findings {
  private final List<String> options = new ArrayList<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private String factory = "";
  private String tableName = "";
  private @Nullable Charset wholeDocument;
  private long rows;
  private long badRows;
  private String firstBadRow = "";

  /** Sets the method that makes the format, such as {@code Csv.of}. */
  void readBy(String factory) {
    this.factory = factory;
  }

  /** Says that the file is one JSON object over several lines, and so has no rows. */
  void readWhole(Charset charset) {
    wholeDocument = charset;
  }

  /** Adds a call to the reading line. Its arguments are Java source. */
  void option(String method, String... arguments) {
    options.add("." + method + "(" + String.join(", ", arguments) + ")");
  }

  void charset(Charset charset) {
    if (!charset.equals(UTF_8)) {
      option("charset", JavaText.charset(charset));
    }
  }

  void longestValue(int characters) {
    if (characters > Input.DEFAULT_MAX_FIELD_SIZE) {
      option("maxFieldSize", String.valueOf(characters));
    }
  }

  /** Adds a comment. Text from the file must come as a {@link JavaText#literal}. */
  void note(String note) {
    notes.add(note);
  }

  /** Names the table, where the file holds several. */
  void tableName(String name) {
    tableName = name;
  }

  String tableName() {
    return tableName;
  }

  void countRows(long count) {
    rows += count;
  }

  long rows() {
    return rows;
  }

  void badRow(String why) {
    if (badRows++ == 0) {
      firstBadRow = why;
    }
  }

  Optional<String> badRows() {
    if (badRows == 0) {
      return Optional.empty();
    }
    String more = badRows > 1 ? ", and there are " + (badRows - 1) + " more like it" : "";
    return Optional.of(firstBadRow + more + ". Mend the file, or read it with onBadRow.");
  }

  String firstBadRow() {
    return firstBadRow;
  }

  List<String> notes() {
    return List.copyOf(notes);
  }

  /** The statement that reads the file. */
  String readingLine(String record, Path file) {
    String format = factory + "(" + record + "Schema.INSTANCE)" + String.join("", options);
    String path = "Path.of(" + JavaText.literal(file.toString()) + ")";
    if (wholeDocument == null) {
      return "Rows<" + record + "> rows = " + format + ".read(" + path + ");";
    }
    String charset = wholeDocument.equals(UTF_8) ? "" : ", " + JavaText.charset(wholeDocument);
    return record + " value = " + format + ".parse(Files.readString(" + path + charset + "));";
  }
}

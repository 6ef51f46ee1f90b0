package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.Rows;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.files.Inputs;
import dev.tenon.io.internal.table.Margins;
import dev.tenon.spi.GeneratedSchema;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** What a survey learns: the record, how to read the file, and what to tell the user. */
final class Findings {
  private static final int MOST_NOTES = 40;

  private final List<String> options = new ArrayList<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private String factory = "";
  private String tableName = "";
  private @Nullable Inferred inferred;

  /** The record, and the same reading as the printed line's. */
  record Inferred(
      Shape.Struct row, BiFunction<GeneratedSchema<Object>, Inputs, Rows<Object>> reading) {}

  private long rows;
  private long badRows;
  private String flaw = "";
  private String firstBadRow = "";

  /** Sets the method that makes the format, such as {@code Csv.of}. */
  void readBy(String factory) {
    this.factory = factory;
  }

  Findings conclude(
      Shape.Struct row, BiFunction<GeneratedSchema<Object>, Inputs, Rows<Object>> reading) {
    inferred = new Inferred(row, reading);
    return this;
  }

  Inferred inferred() {
    return requireNonNull(inferred);
  }

  void margins(Margins margins) {
    if (margins.afterHeader() > 0) {
      option("skipAfterHeader", String.valueOf(margins.afterHeader()));
    }
    if (margins.last() > 0) {
      option("skipLast", String.valueOf(margins.last()));
    }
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
    if (notes.size() < MOST_NOTES) {
      notes.add(note);
    } else {
      notes.add("There is more of this kind.");
    }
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

  /**
   * Says that the printed line does not read the table, in a way that is no fault of single rows.
   */
  void flaw(String sentence) {
    flaw = flaw.isEmpty() ? sentence : flaw;
  }

  Optional<String> badRows() {
    if (!flaw.isEmpty() || badRows == 0) {
      return Optional.of(flaw).filter(text -> !text.isEmpty());
    }
    String more = badRows > 1 ? ", and there are " + (badRows - 1) + " more like it" : "";
    return Optional.of(firstBadRow + more + ". Mend the file, or read it with rejectsTo.");
  }

  String firstBadRow() {
    return firstBadRow;
  }

  List<String> notes() {
    return List.copyOf(notes);
  }

  /** The statement that reads the file. */
  String readingLine(String record, DataFiles files) {
    return "Rows<"
        + record
        + "> rows = "
        + factory
        + "("
        + record
        + "Schema.INSTANCE)"
        + String.join("", options)
        + ".read("
        + files.arguments()
        + ");";
  }
}

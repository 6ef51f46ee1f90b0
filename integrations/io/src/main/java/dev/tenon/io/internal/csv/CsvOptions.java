package dev.tenon.io.internal.csv;

import dev.tenon.io.internal.files.FileNames;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.table.CellStyle;
import dev.tenon.io.internal.table.Margins;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the user has said about a CSV file. It is immutable. */
public final class CsvOptions implements Serializable {
  public static final CsvOptions DEFAULT = new CsvOptions();

  private static final long serialVersionUID = 1;

  /** The options that take no value. */
  public enum Flag {
    NO_HEADER,
    NO_QUOTING,
    FOR_SPREADSHEETS,
    SHORT_ROWS,
    ROW_NAMES,
    BYTE_ORDER_MARK
  }

  // Only a fresh copy is changed.
  private @Nullable Character separator;
  private char comment = CsvDialect.NONE;
  private char escape = CsvDialect.NONE;
  private CellStyle cells = CellStyle.DEFAULT;
  private Margins margins = Margins.NONE;
  private int maxFieldSize = Input.DEFAULT_MAX_FIELD_SIZE;
  private EnumSet<Flag> flags = EnumSet.noneOf(Flag.class);

  /** By its name, as a charset cannot be serialized. */
  private String charset = "UTF-8";

  private CsvOptions() {}

  private CsvOptions copy() {
    CsvOptions copy = new CsvOptions();
    copy.separator = separator;
    copy.comment = comment;
    copy.escape = escape;
    copy.cells = cells;
    copy.margins = margins;
    copy.maxFieldSize = maxFieldSize;
    copy.flags = EnumSet.copyOf(flags);
    copy.charset = charset;
    return copy;
  }

  /** Null if it is left to the file. */
  public @Nullable Character separator() {
    return separator;
  }

  public CsvOptions withSeparator(char given) {
    CsvOptions copy = copy();
    copy.separator = given;
    return copy.withDistinctMarks();
  }

  public CsvOptions withComment(char given) {
    CsvOptions copy = copy();
    copy.comment = checkedMark("comment", given);
    return copy.withDistinctMarks();
  }

  public CsvOptions withEscape(char given) {
    CsvOptions copy = copy();
    // A quote before a quote is what CSV has anyway.
    copy.escape = given == '"' ? CsvDialect.NONE : checkedMark("escape", given);
    return copy.withDistinctMarks();
  }

  private static char checkedMark(String option, char mark) {
    if (mark <= ' ' || mark > '~' || mark == '"') {
      throw new IllegalArgumentException(
          option + " takes a visible ASCII character other than a quote");
    }
    return mark;
  }

  private CsvOptions withDistinctMarks() {
    boolean isSeparator =
        separator != null
            && separator != CsvDialect.NONE
            && (separator == comment || separator == escape);
    if (isSeparator || (comment == escape && comment != CsvDialect.NONE)) {
      throw new IllegalArgumentException(
          "the separator, the comment character and the escape character must differ");
    }
    return this;
  }

  public Charset charset() {
    return Charset.forName(charset);
  }

  public CsvOptions withCharset(Charset given) {
    CsvOptions copy = copy();
    copy.charset = given.name();
    return copy;
  }

  public CellStyle cells() {
    return cells;
  }

  public CsvOptions withCells(CellStyle given) {
    CsvOptions copy = copy();
    copy.cells = given;
    return copy;
  }

  public Margins margins() {
    return margins;
  }

  public CsvOptions withMargins(Margins given) {
    CsvOptions copy = copy();
    copy.margins = given;
    return copy;
  }

  public int maxFieldSize() {
    return maxFieldSize;
  }

  public CsvOptions withMaxFieldSize(int given) {
    CsvOptions copy = copy();
    copy.maxFieldSize = given;
    return copy;
  }

  public Set<Flag> flags() {
    return Set.copyOf(flags);
  }

  public CsvOptions with(Flag flag) {
    CsvOptions copy = copy();
    copy.flags.add(flag);
    return copy;
  }

  /** For rows that follow others. */
  CsvOptions ofRowsAlone() {
    CsvOptions copy = with(Flag.NO_HEADER);
    copy.flags.remove(Flag.BYTE_ORDER_MARK);
    return copy;
  }

  boolean has(Flag flag) {
    return flags.contains(flag);
  }

  /** The separator to write to a file of this name, and the first to try when reading it. */
  char separatorFor(String fileName) {
    if (separator != null) {
      return separator;
    }
    return FileNames.hasExtension(fileName, ".tsv") ? '\t' : ',';
  }

  boolean quoting() {
    return !has(Flag.NO_QUOTING);
  }

  /** That of a file with a separator, if its cells are not padded. */
  CsvDialect dialect(char found) {
    return new CsvDialect(found, quoting(), false, comment, escape);
  }
}

package dev.tenon.io.internal.csv;

import dev.tenon.io.internal.files.FileNames;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.table.CellStyle;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about a CSV file.
 *
 * @param separator null if it is left to the file
 */
public record CsvOptions(
    @Nullable Character separator,
    Charset charset,
    CellStyle cells,
    int maxFieldSize,
    Set<Flag> flags)
    implements Serializable {
  public static final CsvOptions DEFAULT =
      new CsvOptions(
          null, StandardCharsets.UTF_8, CellStyle.DEFAULT, Input.DEFAULT_MAX_FIELD_SIZE, Set.of());

  /** The options that take no value. */
  public enum Flag {
    NO_HEADER,
    NO_QUOTING,
    FOR_SPREADSHEETS
  }

  public CsvOptions withSeparator(char separator) {
    return new CsvOptions(separator, charset, cells, maxFieldSize, flags);
  }

  public CsvOptions withCharset(Charset charset) {
    return new CsvOptions(separator, charset, cells, maxFieldSize, flags);
  }

  public CsvOptions withCells(CellStyle cells) {
    return new CsvOptions(separator, charset, cells, maxFieldSize, flags);
  }

  public CsvOptions withMaxFieldSize(int maxFieldSize) {
    return new CsvOptions(separator, charset, cells, maxFieldSize, flags);
  }

  public CsvOptions with(Flag flag) {
    Set<Flag> more = EnumSet.of(flag);
    more.addAll(flags);
    return new CsvOptions(separator, charset, cells, maxFieldSize, Set.copyOf(more));
  }

  /** A charset cannot be serialized, but its name can. */
  private record Sent(
      @Nullable Character separator,
      String charset,
      CellStyle cells,
      int maxFieldSize,
      Set<Flag> flags)
      implements Serializable {
    private Object readResolve() {
      return new CsvOptions(separator, Charset.forName(charset), cells, maxFieldSize, flags);
    }
  }

  private Object writeReplace() {
    return new Sent(separator, charset.name(), cells, maxFieldSize, flags);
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
}

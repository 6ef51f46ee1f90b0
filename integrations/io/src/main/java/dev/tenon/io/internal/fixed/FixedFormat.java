package dev.tenon.io.internal.fixed;

import dev.tenon.Source;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.files.ByteRange;
import dev.tenon.io.internal.files.Destination;
import dev.tenon.io.internal.files.FileSink;
import dev.tenon.io.internal.files.FolderKeys;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.files.RowEncoder;
import dev.tenon.io.internal.files.TaskFormat;
import dev.tenon.io.internal.files.TextFile;
import dev.tenon.io.internal.files.TextRows;
import dev.tenon.io.internal.table.CellStyle;
import dev.tenon.io.internal.table.Margins;
import dev.tenon.spi.GeneratedSchema;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * A record as fixed-width text, with the user's options.
 *
 * @param charsetName as a charset cannot be serialized
 * @param margins the lines to leave out at the start and at the end
 */
public record FixedFormat<T>(
    GeneratedSchema<T> schema,
    String charsetName,
    CellStyle cells,
    Margins margins,
    boolean allowsLongRows)
    implements TaskFormat.OfText<T> {
  public FixedFormat<T> withCharset(Charset charset) {
    return new FixedFormat<>(schema, charset.name(), cells, margins, allowsLongRows);
  }

  public FixedFormat<T> withCells(CellStyle changed) {
    return new FixedFormat<>(schema, charsetName, changed, margins, allowsLongRows);
  }

  public FixedFormat<T> withMargins(Margins changed) {
    return new FixedFormat<>(schema, charsetName, cells, changed, allowsLongRows);
  }

  public FixedFormat<T> allowingLongRows() {
    return new FixedFormat<>(schema, charsetName, cells, margins, true);
  }

  Charset charset() {
    return Charset.forName(charsetName);
  }

  /** Programs write these files, so the decimal mark is a point unless the user says otherwise. */
  CellStyle style() {
    ValueStyle values = cells.values();
    return values.decimalMark() == ValueStyle.UNKNOWN_MARK
        ? cells.with(values.withDecimalMark('.'))
        : cells;
  }

  @Override
  public String extensionFor(String name) {
    return ".txt";
  }

  @Override
  public FolderKeys keysOf(Input file) {
    return FolderKeys.NONE;
  }

  @Override
  public Source.Split<T> split(Input whole) {
    return new FixedSplit<>(this, whole);
  }

  @Override
  public @Nullable TextRows rowsOf(Input whole) throws IOException {
    // Only a reader of the whole file knows its last lines.
    TextFile file = margins.last() > 0 ? null : TextFile.of(whole, charset());
    return file == null ? null : new LinesAfter(file, margins.afterHeader());
  }

  private record LinesAfter(TextFile file, int skipped) implements TextRows {
    @Override
    public long firstRow() throws IOException {
      return file.startOfLine(skipped + 1L);
    }
  }

  @Override
  public Source.Split<T> piece(Input whole, ByteRange range) throws IOException {
    TextFile file = TextRows.stillThere(rowsOf(whole), whole).file();
    // The first piece's lines count from the top of the file.
    boolean first = range.linesBefore() == 0;
    long from = first ? file.startOfLine(1) : range.from();
    return new FixedSplit.Part<>(
        this,
        whole,
        range::linesBefore,
        () -> file.text(from, range.to()),
        first ? margins.afterHeader() : 0);
  }

  @Override
  public FileSink<T> sink(Destination destination) {
    RowEncoder.Factory<T> lines = out -> new FixedEncoder<>(this, out);
    return new FileSink<>(
        schema,
        destination,
        lines.limitedBy(FixedEncoder.limitsOf(this)),
        charset().equals(StandardCharsets.UTF_8) ? lines : null,
        this);
  }
}

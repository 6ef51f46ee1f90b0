package dev.tenon.io.internal.fixed;

import dev.tenon.Source;
import dev.tenon.internal.format.Divisible;
import dev.tenon.internal.format.RejectsLayout;
import dev.tenon.internal.format.Rereadable;
import dev.tenon.io.internal.files.FilePiece;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.files.LineCursor;
import dev.tenon.io.internal.files.TextRows;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.TableSplit;
import java.io.IOException;
import java.io.Reader;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongSupplier;
import org.apache.commons.io.function.IOSupplier;

/** One file of fixed-width text. No row spans lines, so it can be cut at any. */
record FixedSplit<T>(FixedFormat<T> format, Input input)
    implements TableSplit<T>, Divisible<T>, Rereadable {
  private static final String FILLER = "(skipped)\n";

  @Override
  public String name() {
    return input.name();
  }

  @Override
  public GeneratedSchema<T> schema() {
    return format.schema();
  }

  @Override
  public TableReader open(BitSet needed) throws IOException {
    return new FixedRows(
        format, input, input.openText(format.charset()), format.margins().afterHeader(), needed);
  }

  @Override
  public long bytes() {
    return input.size();
  }

  @Override
  public List<Source.Split<T>> divide(int count) {
    try {
      TextRows rows = format.rowsOf(input);
      return rows == null
          ? List.of(this)
          : FilePiece.cut(rows, count).stream()
              .<Source.Split<T>>map(
                  piece ->
                      new Part<>(format, input, piece::linesBefore, () -> piece.open().text(), 0))
              .toList();
    } catch (IOException foundAgainInItsTurn) {
      return List.of(this);
    }
  }

  @Override
  public Cursor reread() throws IOException {
    String heading =
        Input.markFor(format.charset()) + FILLER.repeat(format.margins().afterHeader());
    return new LineCursor(
        input.openUtf8(format.charset()),
        new RejectsLayout.Plain(
            "fixed-width " + schema().name(), heading, FILLER.repeat(format.margins().last())));
  }

  /** Some of a file's lines, of which so many are first left out. */
  record Part<T>(
      FixedFormat<T> format, Input whole, LongSupplier before, IOSupplier<Reader> text, int skipped)
      implements TableSplit<T>, Piece {
    @Override
    public String name() {
      return whole.name();
    }

    @Override
    public GeneratedSchema<T> schema() {
      return format.schema();
    }

    @Override
    public TableReader open(BitSet needed) throws IOException {
      return new FixedRows(format, whole.after(before), text.get(), skipped, needed);
    }

    @Override
    public long linesBefore() {
      return before.getAsLong();
    }

    @Override
    public boolean isMisplaced() {
      return false;
    }
  }
}

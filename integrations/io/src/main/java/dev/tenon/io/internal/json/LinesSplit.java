package dev.tenon.io.internal.json;

import dev.tenon.Source;
import dev.tenon.internal.format.Divisible;
import dev.tenon.internal.format.Rereadable;
import dev.tenon.io.internal.files.FilePiece;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.files.LineCursor;
import dev.tenon.io.internal.files.TextFile;
import dev.tenon.io.internal.files.TextRows;
import dev.tenon.io.internal.table.ValueCaches;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One file of JSON Lines. No row spans lines, so it can be cut at any. */
record LinesSplit<T>(JsonFormat<T> format, Input input) implements Divisible<T>, Rereadable {
  @Override
  public Rereadable.Cursor reread() throws IOException {
    return new LineCursor(input.openUtf8(format.charset()), format.rejectsOf(input));
  }

  @Override
  public String name() {
    return input.name();
  }

  @Override
  public Source.Reader<T> open() throws IOException {
    return new LinesReader<>(format, input, input.openUtf8(format.charset()), new ValueCaches());
  }

  @Override
  public long bytes() {
    return input.size();
  }

  @Override
  public List<Source.Split<T>> divide(int count) {
    try {
      TextRows rows = rowsOf(input, format.charset());
      ValueCaches caches = new ValueCaches();
      return rows == null
          ? List.of(this)
          : FilePiece.cut(rows, count).stream()
              .<Source.Split<T>>map(piece -> new Some<>(this, piece, caches))
              .toList();
    } catch (IOException foundAgainInItsTurn) {
      return List.of(this);
    }
  }

  static @Nullable TextRows rowsOf(Input input, Charset charset) throws IOException {
    TextFile file = TextFile.of(input, charset);
    return file == null ? null : new EachLine(file);
  }

  private record EachLine(TextFile file) implements TextRows {
    @Override
    public long firstRow() throws IOException {
      return file.startOfLine(1);
    }
  }

  private record Some<T>(LinesSplit<T> whole, FilePiece piece, ValueCaches caches)
      implements Source.Split<T>, Piece {
    @Override
    public String name() {
      return whole.name();
    }

    @Override
    public Source.Reader<T> open() throws IOException {
      return new LinesReader<>(
          whole.format, whole.input.after(piece::linesBefore), piece.open().utf8(), caches);
    }

    @Override
    public long linesBefore() {
      return piece.linesBefore();
    }

    @Override
    public boolean isMisplaced() {
      return false;
    }
  }
}

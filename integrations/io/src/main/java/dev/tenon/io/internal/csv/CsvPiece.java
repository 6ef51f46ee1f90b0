package dev.tenon.io.internal.csv;

import dev.tenon.internal.format.Divisible;
import dev.tenon.io.internal.files.FilePiece;
import dev.tenon.io.internal.table.ValueCaches;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.TableSplit;
import java.io.IOException;
import java.util.BitSet;

/**
 * A piece of a CSV file whose header has been found. Only the first gives the header's warnings.
 */
record CsvPiece<T>(
    CsvSplit<T> whole, Preamble preamble, FilePiece piece, boolean first, ValueCaches caches)
    implements TableSplit<T>, Divisible.Piece {
  @Override
  public String name() {
    return whole.name();
  }

  @Override
  public GeneratedSchema<T> schema() {
    return whole.schema();
  }

  @Override
  public TableReader open(BitSet needed) throws IOException {
    FilePiece.Opened opened = piece.open();
    if (first) {
      // Its lines count as the file's do, so that the header's can be named.
      return whole.rows(preamble, opened.utf8(), needed, caches, opened);
    }
    CsvSplit<T> own = whole.after(piece::linesBefore);
    return own.rows(preamble.ofLaterPiece(), opened.utf8(), needed, caches, opened);
  }

  @Override
  public long linesBefore() {
    return first ? 0 : piece.linesBefore();
  }

  @Override
  public boolean isMisplaced() {
    return piece.isMisplaced();
  }
}

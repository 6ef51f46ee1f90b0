package dev.tenon.parquet.internal;

import dev.tenon.internal.BatchBytes;
import dev.tenon.internal.format.Batches;
import dev.tenon.io.internal.files.RowEncoder;
import dev.tenon.io.internal.typed.RecordColumns;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * Turns rows into columns, which is the part of writing that any thread can do. Each piece of its
 * output is a count of rows, and then their {@link Stretch} of each column.
 */
final class StretchEncoder<T> implements RowEncoder<T> {
  private final RecordColumns<T> columns;
  private final Output out;
  private final List<Stretch> stretches;
  private final Shredder shredder;
  private int rowCount;

  interface Output {
    void write(byte[] piece) throws IOException;
  }

  StretchEncoder(RecordColumns<T> columns, Output out) {
    this.columns = columns;
    this.out = out;
    stretches =
        FileSchema.of("rows", columns.type()).getColumns().stream().map(Stretch::new).toList();
    shredder = new Shredder(columns.type(), stretches);
  }

  static <T> RowEncoder.Factory<T> of(RecordColumns<T> columns) {
    return new RowEncoder.Factory<>() {
      @Override
      public RowEncoder<T> start(OutputStream out) {
        return new StretchEncoder<>(columns, out::write);
      }

      @Override
      public boolean refusesUnfitRows() {
        return true;
      }
    };
  }

  @Override
  public void write(T row) throws IOException {
    columns.write(row, shredder);
    if (++rowCount == Batches.ROWS || shredder.bytes >= BatchBytes.LIMIT) {
      flush();
    }
  }

  @Override
  public void flush() throws IOException {
    if (rowCount > 0) {
      byte[] piece =
          new byte
              [Math.toIntExact(Integer.BYTES + stretches.stream().mapToLong(Stretch::size).sum())];
      ByteBuffer rest = Stretch.wrap(piece).putInt(rowCount);
      stretches.forEach(stretch -> stretch.moveTo(rest));
      rowCount = 0;
      shredder.bytes = 0;
      out.write(piece);
    }
  }

  @Override
  public void finish() throws IOException {
    flush();
  }
}

package dev.tenon.jdbc.internal;

import dev.tenon.internal.Interrupts;
import dev.tenon.internal.disk.Sorter;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.jdbc.internal.dialect.SqlKind;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Codecs;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.sql.SQLException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A result that has been read to its end, to free its connection. A large one is on disk. */
final class BufferedRows implements RawRows {
  private static final long BYTES_IN_MEMORY = 4 << 20;
  private static final List<SqlKind> KINDS = List.of(SqlKind.values());

  private static final Codec<Object> VALUE =
      new Codec<>() {
        @Override
        public void write(Object value, Encoder out) {
          int kind = 0;
          while (!KINDS.get(kind).isClassOf(value)) {
            kind++;
          }
          out.putLong(kind);
          KINDS.get(kind).codec().write(value, out);
        }

        @Override
        public Object read(Decoder in) {
          return KINDS.get(in.getInt()).codec().read(in);
        }
      };

  private final Workspace workspace = new Workspace(BYTES_IN_MEMORY, 1, null);
  private final Iterator<List<@Nullable Object>> rows;

  BufferedRows(RawRows result) throws SQLException {
    try (result) {
      // The sort is stable, so it keeps their order.
      Sorter<List<@Nullable Object>> all =
          new Sorter<>(workspace, Codecs.list(Codecs.nullable(VALUE)), (unused, unusedToo) -> 0);
      for (List<@Nullable Object> row = result.next(); row != null; row = result.next()) {
        Interrupts.throwIfInterrupted();
        all.add(row);
      }
      rows = all.sorted();
    } catch (SQLException | RuntimeException e) {
      workspace.close();
      throw e;
    }
  }

  @Override
  public @Nullable List<@Nullable Object> next() {
    return rows.hasNext() ? rows.next() : null;
  }

  @Override
  public void close() {
    workspace.close();
  }
}

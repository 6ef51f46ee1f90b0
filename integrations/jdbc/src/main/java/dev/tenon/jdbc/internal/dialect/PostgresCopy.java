package dev.tenon.jdbc.internal.dialect;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;

/** Sends rows by {@code COPY}, for which JDBC has no call. It needs PostgreSQL's own driver. */
final class PostgresCopy {
  private static final int SENT_AT_ONCE = 1 << 16;

  private PostgresCopy() {}

  static boolean worksOn(Connection connection) throws SQLException {
    return connection.isWrapperFor(PGConnection.class);
  }

  /** Each row gets its number as a last column. Gives how many there were. */
  static long send(Connection connection, String table, Iterator<List<@Nullable Object>> rows)
      throws SQLException {
    CopyIn copy =
        connection.unwrap(PGConnection.class).getCopyAPI().copyIn("COPY " + table + " FROM STDIN");
    try {
      StringBuilder lines = new StringBuilder();
      for (long place = 0; rows.hasNext(); place++) {
        rows.next().forEach(value -> lines.append(cellOf(value)).append('\t'));
        lines.append(place).append('\n');
        if (lines.length() >= SENT_AT_ONCE || !rows.hasNext()) {
          byte[] bytes = lines.toString().getBytes(UTF_8);
          copy.writeToCopy(bytes, 0, bytes.length);
          lines.setLength(0);
        }
      }
      return copy.endCopy();
    } finally {
      if (copy.isActive()) {
        copy.cancelCopy();
      }
    }
  }

  private static String cellOf(@Nullable Object value) {
    return value == null
        ? "\\N"
        : PostgresText.of(value)
            .replace("\\", "\\\\")
            .replace("\t", "\\t")
            .replace("\n", "\\n")
            .replace("\r", "\\r");
  }
}

package dev.tenon.jdbc.internal.dialect;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The time zone of a MySQL session, in which the server spells each {@code TIMESTAMP}. Where clocks
 * go back, one spelling stands for two moments, so moments need a zone that is a plain offset.
 */
final class SessionZone {
  private static final int NANO_DIGITS = 9;

  private final Dialect dialect;
  private @Nullable ZoneOffset fixed;

  SessionZone(Dialect dialect) {
    this.dialect = dialect;
  }

  /** Keeps the session at the offset that it has now, so that {@code NOW()} stays as it was. */
  Dialect.Setting fix() throws SQLException {
    if (fixed != null) {
      return () -> {};
    }
    Map.Entry<String, ZoneOffset> zone = current();
    set(zone.getValue().equals(ZoneOffset.UTC) ? "+00:00" : zone.getValue().getId());
    fixed = zone.getValue();
    return () -> {
      fixed = null;
      set(zone.getKey());
    };
  }

  /** The offset, while it is fixed. */
  ZoneOffset offset() {
    return requireNonNull(fixed);
  }

  /** What the session's clocks show at a moment. */
  LocalDateTime localTimeOf(Instant moment) throws SQLException {
    if (fixed != null) {
      return LocalDateTime.ofInstant(moment, fixed);
    }
    List<LocalDateTime> known =
        dialect.ask(
            "SELECT CAST(FROM_UNIXTIME(CAST(? AS DECIMAL(30, 6))) AS CHAR)",
            row -> row.getString(1) == null ? null : MySqlValues.dateTimeOf(row.getString(1)),
            BigDecimal.valueOf(moment.getEpochSecond())
                .add(BigDecimal.valueOf(moment.getNano(), NANO_DIGITS))
                .toPlainString());
    // The server knows the zone only for the years of a TIMESTAMP.
    return known.isEmpty() ? LocalDateTime.ofInstant(moment, current().getValue()) : known.get(0);
  }

  private Map.Entry<String, ZoneOffset> current() throws SQLException {
    return dialect
        .ask(
            "SELECT @@session.time_zone, TIMESTAMPDIFF(MINUTE, UTC_TIMESTAMP(), NOW())",
            row -> Map.entry(row.getString(1), ZoneOffset.ofTotalSeconds(60 * row.getInt(2))))
        .get(0);
  }

  private void set(String zone) throws SQLException {
    try (PreparedStatement statement = dialect.connection.prepareStatement("SET time_zone = ?")) {
      statement.setString(1, zone);
      statement.execute();
    }
  }
}

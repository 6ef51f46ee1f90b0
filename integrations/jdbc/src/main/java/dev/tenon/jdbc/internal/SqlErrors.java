package dev.tenon.jdbc.internal;

import dev.tenon.TenonException;
import dev.tenon.internal.Passwords;
import java.sql.BatchUpdateException;
import java.sql.SQLException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A driver's failures as Tenon's, with no password in them. */
final class SqlErrors {
  private static final Pattern QUOTED_STATEMENT = Pattern.compile("(?s);? SQL statement:.*");

  private SqlErrors() {}

  static TenonException of(String what, SQLException failure) {
    return new TenonException(what + ": " + reasonOf(failure), withoutSecrets(causeOf(failure)));
  }

  /** A batch's own message repeats its whole statement. */
  static SQLException causeOf(SQLException failure) {
    return failure instanceof BatchUpdateException && failure.getNextException() != null
        ? failure.getNextException()
        : failure;
  }

  static String reasonOf(SQLException failure) {
    return QUOTED_STATEMENT
        .matcher(hidden(causeOf(failure).getMessage()))
        .replaceFirst("")
        .replaceAll("\\s*\\R\\s*", "; ");
  }

  /** The failure itself, unless it or one of its causes shows a password. */
  static SQLException withoutSecrets(SQLException failure) {
    if (!Passwords.shownBy(failure)) {
      return failure;
    }
    SQLException copy =
        new SQLException(
            hidden(failure.getMessage()), failure.getSQLState(), failure.getErrorCode());
    copy.setStackTrace(failure.getStackTrace());
    return copy;
  }

  private static String hidden(@Nullable String message) {
    return Passwords.masked(String.valueOf(message));
  }
}

package dev.tenon.jdbc.internal.dialect;

import dev.tenon.FieldType;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.regex.Pattern;

/** H2, whose plain {@code NUMERIC} has no fraction, and whose times can keep nanoseconds. */
final class H2 extends Dialect {

  H2(Connection connection) throws SQLException {
    super(connection);
  }

  @Override
  boolean isKnown() {
    return true;
  }

  @Override
  public int snapshotIsolation() {
    return Connection.TRANSACTION_SERIALIZABLE;
  }

  @Override
  public String typeFor(FieldType.Scalar type, int size, int scale) {
    if (type == FieldType.Scalar.DECIMAL && size == 0) {
      return "DECFLOAT";
    }
    return super.typeFor(type, size, scale).replaceFirst("^TIME(STAMP)?", "$0(9)");
  }

  @Override
  Column column(ResultSet row) throws SQLException {
    Column column = described(row);
    String type = column.typeName();
    if (type.equals("JSON")) {
      return column
          .with(Column.Trait.FORMAT_JSON)
          .refusingLoneSurrogates()
          .refusing(String.class, text -> text.indexOf(0) >= 0, "has a NUL, which cannot go in");
    } else if (type.equals("CHARACTER LARGE OBJECT")) {
      column = column.refusingLoneSurrogates();
    } else if (type.equals("VARCHAR_IGNORECASE")) {
      column = column.with(Column.Trait.IGNORES_CASE);
    } else if (type.equals("BINARY")) {
      int size = column.size();
      return column.refusing(
          byte[].class, bytes -> bytes.length < size, "would be filled up with zeros in");
    } else if (type.startsWith("ENUM")) {
      return column.refusingOtherLabels(type);
    } else if (column.kind() == SqlKind.OTHER && type.matches("INTERVAL.*|TIME.*")) {
      Pattern finer =
          Pattern.compile(
              "\\.\\d{" + (column.scale() == Column.ANY_SCALE ? 0 : column.scale()) + "}0*[1-9]");
      return column.refusing(String.class, text -> finer.matcher(text).find(), "is finer than");
    }
    // It counts a supplementary character as two.
    int size = column.size();
    return column.refusing(
        String.class, text -> size > 0 && text.length() > size, "is too long for");
  }
}

package dev.tenon.jdbc.internal.dialect;

import dev.tenon.FieldType;
import java.sql.Connection;
import java.sql.SQLException;

/** H2, whose plain {@code NUMERIC} has no fraction, and whose times can keep nanoseconds. */
final class H2 extends Dialect {
  H2(Connection connection) throws SQLException {
    super(connection);
  }

  @Override
  public String typeFor(FieldType.Scalar type, int size, int scale) {
    if (type == FieldType.Scalar.DECIMAL && size == 0) {
      return "DECFLOAT";
    }
    return super.typeFor(type, size, scale).replaceFirst("^TIME(STAMP)?", "$0(9)");
  }
}

package dev.tenon.releases.stored;

import dev.tenon.Rows;
import dev.tenon.jdbc.Jdbc;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.ZoneOffset;

/** Writes every file and table, in the folder that it is given. */
public final class Writing {
  private Writing() {}

  public static void main(String[] args) throws SQLException {
    Place place = new Place(Path.of(args[0]));
    StoredFile.all().forEach(file -> file.write(place.files()));
    for (String url : place.databases().values()) {
      try (Connection connection = DriverManager.getConnection(url)) {
        Jdbc jdbc = Jdbc.on(connection);
        jdbc.createTable(SpecimenSchema.INSTANCE, "specimens");
        Rows.of(Specimen.all(ZoneOffset.UTC))
            .writeTo(jdbc.insert(SpecimenSchema.INSTANCE, "specimens"));
        jdbc.createTable(OrderSchema.INSTANCE, "orders");
        Rows.of(Order.all()).writeTo(jdbc.upsert(OrderSchema.INSTANCE, "orders"));
      }
    }
  }
}

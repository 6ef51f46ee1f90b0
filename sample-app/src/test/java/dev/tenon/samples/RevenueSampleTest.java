package dev.tenon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import dev.tenon.excel.Excel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RevenueSampleTest {
  private static final Path DATA = Path.of("data", "revenue");

  @Schema
  record Typed(
      String taxNo,
      String year,
      String orderNo,
      String product,
      String january,
      String february,
      String march) {}

  @TempDir Path input;
  @TempDir Path output;

  private Run load(Typed... rows) throws IOException {
    Files.copy(
        DATA.resolve("customers.csv"),
        input.resolve("customers.csv"),
        StandardCopyOption.REPLACE_EXISTING);
    Rows.of(List.of(rows))
        .writeTo(
            Excel.of(RevenueSampleTest_TypedSchema.INSTANCE).write(input.resolve("revenue.xlsx")));
    return Run.sample("revenue", input, output);
  }

  private String amounts() throws SQLException {
    return ask(
        "SELECT listagg(period || ' ' || amount, ', ') WITHIN GROUP (ORDER BY period) FROM amounts"
            + " WHERE number = 'A-1' AND customer_id = 1");
  }

  private String ask(String sql) throws SQLException {
    try (Connection connection =
            DriverManager.getConnection("jdbc:h2:" + output.resolve("revenue"), "", "");
        PreparedStatement query = connection.prepareStatement(sql);
        ResultSet row = query.executeQuery()) {
      return row.next() ? row.getString(1) : "";
    }
  }

  @Test
  void aSecondRunChangesNothingAndANewSheetReplacesAnOrdersAmounts() throws Exception {
    assertThat(Run.sample("revenue", DATA, output).out())
        .startsWith("Orders inserted: 4, updated: 0, unchanged: 0\n");
    assertThat(Run.sample("revenue", DATA, output).out()).startsWith("Already in sync: 4 orders\n");
    assertThat(amounts()).isEqualTo("february 980.50, january 1200.00, march 1310.00");

    assertThat(load(new Typed("00412275", "2031", "A-1", "Young Cheddar", "1250", "", "")).out())
        .startsWith("Orders inserted: 0, updated: 1, unchanged: 0\n");
    assertThat(amounts()).isEqualTo("january 1250.00");
  }

  @Test
  void eachGoodRunIsStampedAndAFailedStampHasItsOwnExitCode() throws Exception {
    assertThat(Run.sample("revenue", DATA, output).status()).isZero();
    assertThat(Run.sample("revenue", input, output).status()).isEqualTo(1);
    assertThat(ask("SELECT listagg(job || ' ' || rows_written) FROM audit")).isEqualTo("revenue 4");

    try (Connection connection =
            DriverManager.getConnection("jdbc:h2:" + output.resolve("revenue"), "", "");
        PreparedStatement damage = connection.prepareStatement("ALTER TABLE audit DROP job")) {
      damage.execute();
    }
    Run run = Run.sample("revenue", DATA, output);

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).contains("Job revenue succeeded", "cannot run `INSERT INTO audit");
  }

  @Test
  void everyBadCellIsListedAndNothingIsLoaded() throws Exception {
    Run run =
        load(
            new Typed("00412275", "2031", "A-1", "Brie", "1", "", ""),
            new Typed("123", "1999", "A-2", "Brie", "-1", "", ""),
            new Typed("00412275", "soon", "A-3", "Brie", "", "lots", ""));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .startsWith("Job revenue failed\n")
        .containsSubsequence(
            "5 problems:",
            ":3: [pattern] taxId: a tax number has eight digits",
            ":3: [min] year",
            ":3: [positive-or-zero] january",
            "Sheet1!B4",
            "Sheet1!F4");
    assertThat(amounts()).isNull();
    assertThat(load(new Typed("99999999", "2031", "A-1", "Brie", "1", "", "")).err())
        .contains(":2: [check] customerId: no customer has the tax number 99999999");
  }
}

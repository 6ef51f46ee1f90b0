package dev.tenon.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Engine;
import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.annotations.Key;
import dev.tenon.annotations.Schema;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A large upsert goes to PostgreSQL in bulk, and does what batches would. */
class BulkUpsertTest {
  private static final int ROWS = 6000;

  @Schema
  record Item(@Key int id, Optional<String> name, BigDecimal price, Instant seen) {}

  private final List<String> prepared = new ArrayList<>();

  private Database db;

  @BeforeEach
  void open(@TempDir Path folder) throws SQLException {
    db = Database.of(Database.Kind.POSTGRES, folder);
    db.run(
        "CREATE TABLE items (id int PRIMARY KEY, name varchar(40), price numeric, seen timestamptz, place serial)");
  }

  @AfterEach
  void drop() throws SQLException {
    if (db != null) {
      db.close();
    }
  }

  private static Item item(int id, String name, String price) {
    return new Item(id, Optional.ofNullable(name), new BigDecimal(price), Instant.ofEpochMilli(id));
  }

  private static List<Item> items() {
    return IntStream.range(0, ROWS)
        .mapToObj(i -> item(ROWS - i, "\\N\t\r\n\\.é" + i, "1.5"))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private List<Long> load(List<Item> items) {
    prepared.clear();
    RunReport report =
        Engine.local()
            .run(
                Rows.of(items),
                Database.listening(db.url, (connection, sql) -> prepared.add(sql))
                    .upsert(BulkUpsertTest_ItemSchema.INSTANCE, "items"));
    return List.of(report.rowsInserted(), report.rowsUpdated(), report.rowsUnchanged());
  }

  private boolean usedBatches() {
    return prepared.stream().anyMatch(sql -> sql.contains("CAST(? AS text[])"));
  }

  private List<Item> stored() {
    return db.jdbc
        .query(
            BulkUpsertTest_ItemSchema.INSTANCE,
            "SELECT id, name, price, seen FROM items ORDER BY place")
        .toList();
  }

  @Test
  void itCountsAndKeepsTheOrder() {
    List<Item> items = items();
    assertThat(load(items)).containsExactly((long) ROWS, 0L, 0L);
    assertThat(usedBatches()).isFalse();
    assertThat(stored()).isEqualTo(items);

    items.set(1, item(ROWS - 1, null, "1.5"));
    items.set(2, item(ROWS - 2, "", "2"));
    items.add(item(-1, "new", "0"));
    assertThat(load(items)).containsExactly(1L, 2L, ROWS - 2L);
    assertThat(stored()).isEqualTo(items);

    items.set(2, item(ROWS - 2, "", "2.00"));
    assertThat(load(items)).containsExactly(0L, 0L, ROWS + 1L);
    assertThat(usedBatches()).isFalse();
  }

  @Test
  void batchesFindTheRowThatIsRefused() throws SQLException {
    db.run("ALTER TABLE items ADD UNIQUE (name)");
    List<Item> items = items();
    items.set(4321, item(-7, items.get(3).name().orElseThrow(), "1"));
    assertThatThrownBy(() -> load(items))
        .hasMessageContaining("id = -7")
        .hasMessageContaining("4322");
    assertThat(stored()).isEmpty();
  }

  @Test
  void aTriggerSeesTheRowsInBatches() throws SQLException {
    db.run(
        "CREATE TRIGGER quiet BEFORE UPDATE ON items FOR EACH ROW EXECUTE FUNCTION suppress_redundant_updates_trigger()");
    assertThat(load(items())).containsExactly((long) ROWS, 0L, 0L);
    assertThat(usedBatches()).isTrue();
  }

  @Test
  void whatFailsOnlyInBulkIsWrittenInBatches() throws SQLException {
    List<Item> items = items();
    load(items);
    // A changed row is to refer to a new one, and so must be written after that.
    db.run(
        "UPDATE items SET name = 'name ' || id",
        "ALTER TABLE items ADD code text GENERATED ALWAYS AS ('name ' || id::text) STORED UNIQUE",
        "ALTER TABLE items ADD FOREIGN KEY (name) REFERENCES items (code)");
    items.replaceAll(each -> item(each.id(), "name " + each.id(), "1.5"));
    items.set(0, item(ROWS, "name -1", "1.5"));
    items.add(0, item(-1, "name -1", "0"));
    assertThat(load(items)).containsExactly(1L, 1L, ROWS - 1L);
    assertThat(usedBatches()).isTrue();
    assertThat(stored()).hasSize(ROWS + 1).startsWith(items.get(1)).endsWith(items.get(0));
  }
}

package dev.tenon.openlineage;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Engine;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.annotations.Children;
import dev.tenon.annotations.Field;
import dev.tenon.annotations.Key;
import dev.tenon.annotations.Naming;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import dev.tenon.internal.format.Addressed;
import dev.tenon.io.Csv;
import dev.tenon.io.Json;
import dev.tenon.io.connector.Connectors;
import dev.tenon.jdbc.Jdbc;
import io.openlineage.client.OpenLineage;
import io.openlineage.client.OpenLineage.RunEvent;
import io.openlineage.client.OpenLineage.RunEvent.EventType;
import io.openlineage.client.OpenLineageClientUtils;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LineageEventsTest {
  @Schema
  record Sale(@Field("Shop no") int shop, int units, double price, boolean paid) {}

  @Schema
  record Shop(@Key int id, String city) {}

  record Valued(int shop, double value) {}

  @Schema(naming = Naming.SNAKE_CASE)
  record Total(String city, double netRevenue) {}

  @Schema
  record Book(
      @Key int shop, @Children(table = "entries", foreignKey = "shop") List<Entry> entries) {}

  record Entry(int units) {}

  @Schema
  record Cell(String kind, double amount) {}

  @Transforms
  interface Sales {
    @Steps("filter paid; fuse value = units * price")
    Rows<Valued> valued(Rows<Sale> sales);

    @Steps("join shops on shop == id; aggregate by city { netRevenue = sum(value) }")
    Rows<Total> totals(Rows<Valued> sales, Rows<Shop> shops);

    @Steps("group by shop as entries")
    Rows<Book> books(Rows<Sale> sales);

    @Steps(
        """
        deduplicate by shop keep first on conflict in paid warn
        nest price under prices
        fuse cells = list([prices])
        within cells { unpivot * into kind, amount }
        explode cells
        add kind = cells.kind, amount = cells.amount
        """)
    Rows<Cell> cells(Rows<Sale> sales);
  }

  private static final Sales SALES = new LineageEventsTest_SalesImpl();

  @TempDir private Path folder;
  private final List<String> sent = new ArrayList<>();
  private final LineageEvents events =
      LineageEvents.of(
          "finance", "revenue", event -> sent.add(OpenLineageClientUtils.toJson(event)));

  /** As a server would read it, by the standard's own classes. */
  private RunEvent received(int index) {
    return OpenLineageClientUtils.runEventFromJson(sent.get(index));
  }

  private Rows<Sale> sales() throws IOException {
    return Csv.of(LineageEventsTest_SaleSchema.INSTANCE)
        .read(
            Files.writeString(
                folder.resolve("sales.csv"), "Shop no,units,price,paid\n1,2,3,true\n"));
  }

  private Jdbc database() {
    JdbcDataSource database = new JdbcDataSource();
    database.setURL("jdbc:h2:" + folder.resolve("db"));
    return Jdbc.on(database);
  }

  private static OpenLineage.ColumnLineageDatasetFacet lineage(RunEvent event, int output) {
    return event.getOutputs().get(output).getFacets().getColumnLineage();
  }

  private static List<String> sources(RunEvent event, int output, String column) {
    return shown(
        lineage(event, output).getFields().getAdditionalProperties().get(column).getInputFields());
  }

  private static List<String> shown(List<OpenLineage.InputField> fields) {
    return fields.stream()
        .map(
            field ->
                field.getName().replaceFirst(".*/", "")
                    + ":"
                    + field.getField()
                    + field.getTransformations().stream()
                        .map(way -> way.getType() + " " + way.getSubtype())
                        .toList())
        .toList();
  }

  @Test
  void anUnpivotedColumnIsCopiedAndAWarningFiltersNothing() throws IOException {
    Engine.local()
        .listener(events)
        .run(
            SALES.cells(sales()),
            Json.lines(LineageEventsTest_CellSchema.INSTANCE).write(folder.resolve("cells.jsonl")));

    assertThat(sources(received(1), 0, "amount"))
        .containsExactly("sales.csv:price[DIRECT IDENTITY]");
    assertThat(shown(lineage(received(1), 0).getDataset()))
        .containsExactly("sales.csv:Shop no[INDIRECT GROUP_BY]");
  }

  @Test
  void aConnectorsAddressIsItsDataset() {
    Rows<Shop> shops =
        Connectors.rows(
            LineageEventsTest_ShopSchema.INSTANCE,
            () ->
                new dev.tenon.io.connector.Address(
                    "ledger://ada:secret@books.example.com:7", "main.shops"),
            List::of);

    Engine.local().listener(events).run(shops, Sink.into(new ArrayList<>()));

    assertThat(received(1).getInputs())
        .map(input -> input.getNamespace() + " " + input.getName())
        .containsExactly("ledger://books.example.com:7 main.shops");
  }

  @Test
  void columnsAreFollowedThroughEveryMethodToTheirFiles() throws IOException {
    Path totals = folder.resolve("totals.jsonl");
    Rows<Shop> shops = Rows.of(List.of(new Shop(1, "Oslo")));

    Engine.local()
        .listener(events)
        .run(
            SALES.totals(SALES.valued(sales()), shops),
            Json.lines(LineageEventsTest_TotalSchema.INSTANCE).write(totals));

    RunEvent event = received(1);
    assertThat(sent).hasSize(2);
    assertThat(received(0).getEventType()).isEqualTo(EventType.START);
    assertThat(event.getEventType()).isEqualTo(EventType.COMPLETE);
    assertThat(event.getRun().getRunId()).isEqualTo(received(0).getRun().getRunId());
    assertThat(event.getJob().getName()).isEqualTo("revenue");
    assertThat(event.getInputs())
        .map(input -> input.getNamespace() + " " + input.getName())
        .containsExactly("file " + folder.resolve("sales.csv"), "finance revenue.shops");
    assertThat(event.getInputs().get(0).getFacets().getSchema().getFields())
        .map(field -> field.getName() + " " + field.getType())
        .containsExactly("Shop no int", "units int", "price double", "paid boolean");
    assertThat(event.getOutputs())
        .map(OpenLineage.OutputDataset::getName)
        .containsExactly(totals.toString());
    assertThat(sources(event, 0, "net_revenue"))
        .containsExactly(
            "sales.csv:units[DIRECT AGGREGATION]", "sales.csv:price[DIRECT AGGREGATION]");
    assertThat(sources(event, 0, "city")).containsExactly("revenue.shops:city[DIRECT IDENTITY]");
    assertThat(shown(lineage(event, 0).getDataset()))
        .containsExactly(
            "sales.csv:paid[INDIRECT FILTER]",
            "sales.csv:Shop no[INDIRECT JOIN]",
            "revenue.shops:id[INDIRECT JOIN]",
            "revenue.shops:city[INDIRECT GROUP_BY]");
    // Whatever the standard does not know would have landed among the additional properties.
    assertThat(lineage(event, 0).getAdditionalProperties()).isEmpty();
    assertThat(event.getOutputs().get(0).getFacets().getAdditionalProperties()).isEmpty();
    assertThat(sent.get(1))
        .contains("/ColumnLineageDatasetFacet.json#/$defs/ColumnLineageDatasetFacet");
  }

  @Test
  void aTableAndItsChildrenAreDatasets() throws IOException {
    Jdbc jdbc = database();
    jdbc.createTable(LineageEventsTest_BookSchema.INSTANCE, "books");

    Engine.local()
        .listener(events)
        .run(SALES.books(sales()), jdbc.upsert(LineageEventsTest_BookSchema.INSTANCE, "books"));

    RunEvent event = received(1);
    assertThat(event.getOutputs())
        .map(OpenLineage.OutputDataset::getName)
        .containsExactly("PUBLIC.BOOKS", "PUBLIC.ENTRIES");
    assertThat(lineage(event, 0).getFields().getAdditionalProperties()).containsOnlyKeys("shop");
    assertThat(sources(event, 1, "units")).containsExactly("sales.csv:units[DIRECT IDENTITY]");

    Engine.local()
        .listener(events)
        .run(
            jdbc.query(LineageEventsTest_BookSchema.INSTANCE, "SELECT * FROM books"),
            Json.lines(LineageEventsTest_BookSchema.INSTANCE).write(folder.resolve("books.jsonl")));

    assertThat(sources(received(3), 0, "shop"))
        .containsExactly("SELECT * FROM books:shop[DIRECT IDENTITY]");
    assertThat(sources(received(3), 0, "entries.units"))
        .containsExactly("PUBLIC.ENTRIES:units[DIRECT IDENTITY]");
  }

  @Test
  void aDryRunNamesNoTable() throws IOException {
    Jdbc jdbc = database();
    jdbc.createTable(LineageEventsTest_BookSchema.INSTANCE, "books");
    Sink<Book> dry = jdbc.upsert(LineageEventsTest_BookSchema.INSTANCE, "books").dryRun();

    Engine.local().listener(events).run(SALES.books(sales()), dry);

    assertThat(received(1).getOutputs())
        .map(OpenLineage.OutputDataset::getName)
        .containsExactly("revenue.result");
  }

  private record At(String url) implements Sink<Shop>, Addressed {
    @Override
    public Write<Shop> begin() throws IOException {
      return Sink.<Shop>into(new ArrayList<>()).begin();
    }

    @Override
    public List<Address> addresses() {
      return List.of(new Address(url, List.of("public", "shops"), ""));
    }
  }

  @Test
  void noPasswordIsSent() {
    for (String url :
        List.of(
            "jdbc:postgresql://127.0.0.1/crm?user=me&password=hunter2",
            "jdbc:mysql://me:hunter2@127.0.0.1/crm",
            "jdbc:sqlite:crm.db?password=hunter2")) {
      Engine.local().listener(events).run(Rows.of(List.<Shop>of()), new At(url));
    }

    assertThat(sent).hasSize(6).noneMatch(json -> json.contains("hunter2"));
    OpenLineage.OutputDataset table = received(1).getOutputs().get(0);
    assertThat(table.getNamespace()).isEqualTo("postgres://127.0.0.1:5432");
    assertThat(table.getName()).isEqualTo("crm.public.shops");
  }

  @Test
  void aQueryAndASinkCanBeNamed() {
    Jdbc jdbc = database();
    jdbc.createTable(LineageEventsTest_ShopSchema.INSTANCE, "shops");
    Rows<Shop> shops = jdbc.query(LineageEventsTest_ShopSchema.INSTANCE, "SELECT * FROM shops");
    Sink<Shop> memory = Sink.into(new ArrayList<>());
    Sink<Shop> both =
        Sink.all(
            Csv.of(LineageEventsTest_ShopSchema.INSTANCE).write(folder.resolve("shops.csv")),
            memory);

    Engine.local().listener(events).run(shops, both);
    Engine.local()
        .listener(events.input(shops, "crm", "shops").output(memory, "app", "cache"))
        .run(shops, both);

    assertThat(sources(received(1), 0, "city"))
        .containsExactly("SELECT * FROM shops:city[DIRECT IDENTITY]");
    assertThat(sources(received(3), 1, "city")).containsExactly("shops:city[DIRECT IDENTITY]");
    assertThat(received(3).getOutputs().get(1).getName()).isEqualTo("cache");
    assertThatThrownBy(() -> events.input(SALES.valued(Rows.of(List.of())), "a", "b"))
        .hasMessageContaining("through steps");
  }

  @Test
  void aFailedRunIsToldOfThoughItsDatabaseIsGone() throws IOException {
    JdbcDataSource gone = new JdbcDataSource();
    gone.setURL("jdbc:h2:" + folder.resolve("gone") + ";IFEXISTS=TRUE");
    Rows<Book> books = SALES.books(sales());
    Sink<Book> table = Jdbc.on(gone).upsert(LineageEventsTest_BookSchema.INSTANCE, "books");

    assertThatThrownBy(() -> Engine.local().listener(events).run(books, table))
        .isInstanceOf(TenonException.class);

    assertThat(received(1).getEventType()).isEqualTo(EventType.FAIL);
    assertThat(received(1).getRun().getFacets().getErrorMessage().getMessage())
        .contains("not found");
  }

  @Test
  void aFileInAnArchiveIsNamedByItsUri() throws IOException {
    Path archive = folder.resolve("data.zip");
    try (FileSystem zip = FileSystems.newFileSystem(archive, Map.of("create", "true"))) {
      Files.writeString(zip.getPath("shops.csv"), "id,city\n1,Oslo\n");
    }
    URI entry = URI.create("jar:" + archive.toUri() + "!/shops.csv");

    Engine.local()
        .listener(events)
        .run(
            Csv.of(LineageEventsTest_ShopSchema.INSTANCE).read(entry),
            Sink.into(new ArrayList<>()));

    assertThat(received(1).getInputs())
        .map(input -> input.getNamespace() + " " + input.getName())
        .containsExactly("jar " + archive.toUri() + "!/shops.csv");
  }

  @Test
  void noEventShowsAPasswordFromAUri() {
    URI unserved = URI.create("nowhere://scott:hunter2@localhost/shops.csv");
    Rows<Shop> shops = Csv.of(LineageEventsTest_ShopSchema.INSTANCE).read(unserved);

    assertThatThrownBy(
            () -> Engine.local().listener(events).run(shops, Sink.into(new ArrayList<>())))
        .isInstanceOf(TenonException.class);

    assertThat(received(1).getInputs().get(0).getNamespace()).isEqualTo("nowhere://localhost");
    assertThat(sent).noneMatch(event -> event.contains("hunter2"));
  }

  @Test
  void sinksWithNoAddressAreToldApart() {
    Sink<Shop> either =
        Sink.split(
            shop -> shop.id() > 1, Sink.into(new ArrayList<>()), Sink.into(new ArrayList<>()));

    Engine.local().listener(events).run(Rows.of(List.of(new Shop(1, "Oslo"))), either);

    assertThat(received(1).getOutputs())
        .map(OpenLineage.OutputDataset::getName)
        .containsExactly("revenue.result", "revenue.result2");
  }

  @Test
  void aPlainCopyHasSchemasToo() throws IOException {
    Engine.local()
        .listener(events)
        .run(
            sales(),
            Json.lines(LineageEventsTest_SaleSchema.INSTANCE).write(folder.resolve("copy.jsonl")));

    RunEvent copy = received(1);
    for (var facets :
        List.of(copy.getInputs().get(0).getFacets(), copy.getOutputs().get(0).getFacets())) {
      assertThat(facets.getSchema().getFields())
          .extracting(field -> field.getName() + " " + field.getType())
          .containsExactly("Shop no int", "units int", "price double", "paid boolean");
    }
  }
}

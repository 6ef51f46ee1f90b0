package dev.tenon.avro;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.TenonException;
import dev.tenon.annotations.Schema;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that Avro's own writer made. */
class ReadingTest {
  @TempDir Path folder;

  private final List<Problem> problems = new ArrayList<>();
  private final List<Problem> warnings = new ArrayList<>();

  private <T> List<T> read(Rows<T> rows) {
    return Engine.local().onBadRow(problems::add).onWarning(warnings::add).toList(rows);
  }

  private Path file(String fields, String... rows) throws IOException {
    return Generic.write(folder.resolve("in.avro"), fields, rows);
  }

  @Schema
  record Logical(
      BigDecimal price,
      BigDecimal rate,
      BigDecimal big,
      UUID token,
      UUID packed,
      LocalDate day,
      LocalTime opens,
      LocalTime closes,
      Instant millis,
      Instant micros,
      Instant nanos,
      LocalDateTime local) {}

  @Test
  void logicalTypes() throws IOException {
    var schema =
        Generic.schema(
            """
            {'name':'price','type':{'type':'bytes','logicalType':'decimal','precision':9,'scale':2}},
            {'name':'rate','type':{'type':'fixed','name':'R','size':8,'logicalType':'decimal','precision':12,'scale':4}},
            {'name':'big','type':{'type':'bytes','logicalType':'big-decimal'}},
            {'name':'token','type':{'type':'string','logicalType':'uuid'}},
            {'name':'packed','type':{'type':'fixed','name':'U','size':16,'logicalType':'uuid'}},
            {'name':'day','type':{'type':'int','logicalType':'date'}},
            {'name':'opens','type':{'type':'int','logicalType':'time-millis'}},
            {'name':'closes','type':{'type':'long','logicalType':'time-micros'}},
            {'name':'millis','type':{'type':'long','logicalType':'timestamp-millis'}},
            {'name':'micros','type':{'type':'long','logicalType':'timestamp-micros'}},
            {'name':'nanos','type':{'type':'long','logicalType':'timestamp-nanos'}},
            {'name':'local','type':{'type':'long','logicalType':'local-timestamp-millis'}}
            """);
    Logical row =
        new Logical(
            new BigDecimal("-12.50"),
            new BigDecimal("-0.0001"),
            new BigDecimal("1.234E+40"),
            new UUID(1, -2),
            new UUID(-3, 4),
            LocalDate.of(1901, 2, 3),
            LocalTime.parse("08:00:00.001"),
            LocalTime.parse("23:59:59.999999"),
            Instant.parse("1969-12-31T23:59:59.999Z"),
            Instant.parse("1960-01-01T00:00:00.000001Z"),
            Instant.parse("2024-01-01T00:00:00.000000001Z"),
            LocalDateTime.parse("2024-03-31T02:30"));
    Path file =
        Generic.write(
            folder.resolve("in.avro"),
            "null",
            List.of(
                Generic.row(
                    schema,
                    row.price,
                    row.rate,
                    row.big,
                    row.token,
                    row.packed,
                    row.day,
                    row.opens,
                    row.closes,
                    row.millis,
                    row.micros,
                    row.nanos,
                    row.local)));

    assertThat(Avro.of(ReadingTest_LogicalSchema.INSTANCE).read(file).toList())
        .containsExactly(row);
  }

  enum Status {
    OPEN,
    ON_HOLD
  }

  @Schema
  record User(long userId, String fullName, Optional<String> email, Status status) {}

  private List<User> users(Path... files) {
    return read(Avro.of(ReadingTest_UserSchema.INSTANCE).read(files));
  }

  @Test
  void anOlderAndANewerSchemaInOneRun() throws IOException {
    Path older =
        Generic.write(
            folder.resolve("older.avro"),
            "{'name':'user_id','type':'int'},{'name':'full_name','type':'string'},{'name':'status','type':'string'}",
            "{'user_id':1,'full_name':'Ada','status':'open'}");
    Path newer =
        Generic.write(
            folder.resolve("newer.avro"),
            """
            {'name':'tags','type':{'type':'map','values':{'type':'array','items':'int'}}},
            {'name':'status','type':{'type':'enum','name':'S','symbols':['GONE','ON_HOLD','OPEN']}},
            {'name':'display','aliases':['full_name'],'type':'string'},
            {'name':'email','type':['string','null']},
            {'name':'user_id','type':'long'}
            """,
            "{'tags':{'a':[1]},'status':'ON_HOLD','display':'Bo','email':{'string':'b@x'},'user_id':2}",
            "{'tags':{},'status':'GONE','display':'Cy','email':null,'user_id':3}");

    assertThat(users(older, newer))
        .containsExactly(
            new User(1, "Ada", Optional.empty(), Status.OPEN),
            new User(2, "Bo", Optional.of("b@x"), Status.ON_HOLD));
    assertThat(warnings).singleElement().asString().contains("older.avro", "no column for `email`");
    assertThat(problems).singleElement().asString().contains("newer.avro:2", "status", "GONE");
  }

  @Test
  void missingFieldsAreRefusedTogether() throws IOException {
    Path file = file("{'name':'user_idd','type':'int'}", "{'user_idd':1}");

    assertThatThrownBy(() -> users(file))
        .isInstanceOf(TenonException.class)
        .hasMessageContainingAll(
            "in.avro", "`userId`", "is it \"user_idd\"?", "`fullName`", "`status`");
  }

  @Schema
  record Amount(int amount) {}

  @Test
  void eachBranchOfAUnionFitsOrIsABadRow() throws IOException {
    Path file =
        file(
            "{'name':'amount','type':['null','long','double','string','boolean']}",
            "{'amount':{'long':1}}",
            "{'amount':{'double':2.0}}",
            "{'amount':{'string':'3'}}",
            "{'amount':null}",
            "{'amount':{'long':3000000000}}",
            "{'amount':{'double':2.5}}",
            "{'amount':{'boolean':true}}");

    assertThat(read(Avro.of(ReadingTest_AmountSchema.INSTANCE).read(file)))
        .extracting(Amount::amount)
        .containsExactly(1, 2, 3);
    assertThat(problems)
        .extracting(each -> each.line() + " " + each.field() + " " + each.code())
        .containsExactly(
            "4 amount missing-value",
            "5 amount bad-value",
            "6 amount bad-value",
            "7 amount bad-value");
  }

  sealed interface Event {}

  record Click(int x) implements Event {}

  record Purchase(Map<String, Long> items) implements Event {}

  @Schema
  record Logged(Event event) {}

  @Test
  void aUnionOfRecordsIsASealedInterface() throws IOException {
    Path file =
        file(
            """
            {'name':'event','type':[
              {'type':'record','name':'com.shop.Purchase','fields':[{'name':'items','type':{'type':'map','values':'int'}}]},
              {'type':'record','name':'Scroll','fields':[]},
              {'type':'record','name':'Click','fields':[{'name':'y','type':'int'},{'name':'x','type':'int'}]}]}
            """,
            "{'event':{'Click':{'x':1,'y':2}}}",
            "{'event':{'Scroll':{}}}",
            "{'event':{'com.shop.Purchase':{'items':{'tea':2}}}}");

    assertThat(read(Avro.of(ReadingTest_LoggedSchema.INSTANCE).read(file)))
        .containsExactly(new Logged(new Click(1)), new Logged(new Purchase(Map.of("tea", 2L))));
    assertThat(problems).singleElement().asString().contains(":2", "Scroll", "Click");
  }
}

package dev.tenon.processor.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.processor.Fixture;
import dev.tenon.processor.proof.oracle.Struct;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A record of 200 fields goes through 100 steps. */
class WideRecordTest {
  private static final int FIELDS = 200;
  private static final int STEPS = 100;
  private static final List<String> TYPES =
      List.of(
          "int",
          "String",
          "long",
          "Optional<String>",
          "double",
          "Integer",
          "BigDecimal",
          "LocalDate",
          "boolean",
          "String");

  /** A step, and the same change to a map. */
  private record Edit(String step, Consumer<Map<String, Object>> change) {}

  private static Fixture compiled;
  private static Object job;

  @BeforeAll
  static void compile() {
    String components =
        IntStream.range(0, FIELDS)
            .mapToObj(i -> TYPES.get(i % TYPES.size()) + " f" + i)
            .collect(Collectors.joining(", "));
    String steps =
        Program.annotation(edits().stream().map(Edit::step).collect(Collectors.joining("\n")));
    String regrouped =
        Program.annotation(
            """
        union other
        distinct
        sort by f0 desc
        window by f8 { peers = count() }
        filter peers > 0
        group by f8 as members
        explode members
        unnest members
        deduplicate by f0 keep last on conflict fail
        """);
    compiled =
        Fixture.compile(
            Program.source(
                "wide",
                "@Schema record Wide("
                    + components
                    + ") {}\n"
                    + steps
                    + "Wide one(Wide row);\n"
                    + steps
                    + "Rows<Wide> many(Rows<Wide> rows);\n"
                    + regrouped
                    + "Rows<Wide> regrouped(Rows<Wide> rows, Rows<Wide> other);\n"));
    assertThat(compiled.errors()).isEmpty();
    assertThat(compiled.warnings()).isEmpty();
    job = Records.construct(compiled.load("wide.JobImpl"));
  }

  @Test
  void noMethodIsTooLongToBeCompiledToMachineCode() {
    Bytecode.assertNoHugeMethod(compiled);
  }

  @Test
  void asAMapper() {
    assertThat(call("one", wide(values(1)))).isEqualTo(edited(1));
  }

  @Test
  void asRowsWithTheirSchema() throws ReflectiveOperationException {
    @SuppressWarnings("unchecked")
    RecordSchema<Object> schema =
        (RecordSchema<Object>) compiled.load("wide.Job_WideSchema").getField("INSTANCE").get(null);

    Rows<?> result = (Rows<?>) call("many", Rows.of(schema, rows(1, 2, 3)));

    assertThat(schema.fields()).hasSize(FIELDS);
    assertThat(result.toList()).isEqualTo(List.of(edited(1), edited(2), edited(3)));
  }

  @Test
  void throughCollectionSteps() {
    Rows<?> result = (Rows<?>) call("regrouped", Rows.of(rows(1, 2, 3)), Rows.of(rows(3, 4)));

    assertThat(result.toList()).isEqualTo(rows(4, 2, 3, 1));
  }

  /** Ten steps for each tenth of the fields, one of them on every text field. */
  private static List<Edit> edits() {
    List<Edit> edits = new ArrayList<>();
    for (int first = 0; first < FIELDS; first += 20) {
      int base = first;
      IntFunction<String> f = i -> "f" + (base + i);
      edits.add(
          set(
              f.apply(0),
              "it * 3 + " + f.apply(10),
              row -> (int) row.get(f.apply(0)) * 3 + (int) row.get(f.apply(10))));
      edits.add(
          set(f.apply(2), "it - f0", row -> (long) row.get(f.apply(2)) - (int) row.get("f0")));
      edits.add(
          set(
              f.apply(1),
              f.apply(3) + " ?? it",
              row -> Objects.requireNonNullElse(row.get(f.apply(3)), row.get(f.apply(1)))));
      edits.add(new Edit("nest " + f.apply(4) + ", " + f.apply(6) + " under pair", row -> {}));
      edits.add(
          new Edit(
              "set pair." + f.apply(4) + " = it / 4",
              row -> row.put(f.apply(4), (double) row.get(f.apply(4)) / 4)));
      edits.add(new Edit("unnest pair", row -> {}));
      edits.add(
          new Edit(
              "fuse later = plusDays(" + f.apply(7) + ", 30)",
              row -> row.put(f.apply(7), ((LocalDate) row.get(f.apply(7))).plusDays(30))));
      edits.add(new Edit("rename later -> " + f.apply(7), row -> {}));
      edits.add(new Edit("check " + f.apply(5) + " >= 0 else 'negative'", row -> {}));
      edits.add(
          new Edit(
              "set type(String) = it + '" + base + "'",
              row ->
                  row.replaceAll(
                      (name, value) -> value instanceof String text ? text + base : value)));
    }
    assertThat(edits).hasSize(STEPS);
    return edits;
  }

  private static Edit set(
      String field, String expression, Function<Map<String, Object>, Object> value) {
    return new Edit("set " + field + " = " + expression, row -> row.put(field, value.apply(row)));
  }

  private static Map<String, Object> values(int row) {
    Map<String, Object> values = new LinkedHashMap<>();
    for (int i = 0; i < FIELDS; i++) {
      int n = 1000 * row + i;
      boolean absent = (row + i / 20) % 2 == 0;
      values.put(
          "f" + i,
          switch (TYPES.get(i % TYPES.size())) {
            case "int" -> n;
            case "long" -> (long) n << 32;
            case "double" -> n + 0.5;
            case "Integer" -> absent ? null : n;
            case "Optional<String>" -> absent ? null : "maybe" + n;
            case "BigDecimal" -> BigDecimal.valueOf(n, 2);
            case "LocalDate" -> LocalDate.ofEpochDay(n);
            case "boolean" -> absent;
            default -> "text" + n;
          });
    }
    return values;
  }

  private static Object edited(int row) {
    Map<String, Object> values = values(row);
    edits().forEach(edit -> edit.change.accept(values));
    return wide(values);
  }

  private static List<Object> rows(int... numbers) {
    return IntStream.of(numbers).mapToObj(row -> wide(values(row))).toList();
  }

  private static Object wide(Map<String, Object> values) {
    return Records.instance(new Struct(values), compiled.load("wide.Job$Wide"));
  }

  private static Object call(String method, Object... arguments) {
    return Records.call(Records.method(job.getClass(), method), job, arguments);
  }
}

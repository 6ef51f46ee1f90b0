package dev.tenon.reference;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.annotations.Field;
import dev.tenon.annotations.OneOf;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import dev.tenon.io.Csv;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The reshaping examples of tidyverse/tidyr, with data from the WHO, Pew and the US Census. */
class TidyrTest {
  @Schema
  record Tidy(String country, int year, long cases, long population) {}

  @Schema
  record Tall(String country, int year, @OneOf({"cases", "population"}) String type, long count) {}

  @Schema
  record Rate(String country, int year, String rate) {}

  @Schema
  record Wide(String country, @Field("1999") long y1999, @Field("2000") long y2000) {}

  @Schema
  record Incomes(
      String religion,
      @Field("<$10k") int under10,
      @Field("$10-20k") int from10,
      @Field("$20-30k") int from20,
      @Field("$30-40k") int from30,
      @Field("$40-50k") int from40,
      @Field("$50-75k") int from50,
      @Field("$75-100k") int from75,
      @Field("$100-150k") int from100,
      @Field(">150k") int over150,
      @Field("Don't know/refused") int unknown) {}

  record Income(String religion, String income, int count) {}

  @Schema
  record Estimate(String geoid, String name, String variable, Optional<Integer> estimate) {}

  record State(String geoid, String name, Optional<Integer> income, Optional<Integer> rent) {}

  @Transforms
  interface Reshape {
    @Steps("pivot type using sum(count) by country, year; require cases, population")
    Rows<Tidy> pivot(Rows<Tall> table);

    @Steps(
        """
        fuse parts = split(rate, "/")
        fuse cases = toLong(at(parts, 0)), population = toLong(at(parts, 1))
        require cases, population
        """)
    Rows<Tidy> split(Rows<Rate> table);

    @Steps(
        """
        let people = { from populations; unpivot y* into year, population }
        unpivot y* into year, cases
        join people on country, year
        set year = toInt(it)
        """)
    Rows<Tidy> unpivotAndJoin(Rows<Wide> cases, Rows<Wide> populations);

    @Steps("unpivot * except religion into income, count")
    Rows<Income> incomes(Rows<Incomes> table);

    @Steps("pivot variable in ['income', 'rent'] using first(estimate) by geoid, name")
    Rows<State> states(Rows<Estimate> table);
  }

  private final Reshape reshape = new TidyrTest_ReshapeImpl();
  @TempDir Path folder;

  @Test
  void pivotsTable2IntoTable1() {
    assertIsTable1(reshape.pivot(read(TidyrTest_TallSchema.INSTANCE, "table2.csv")));
  }

  @Test
  void splitsTable3IntoTable1() {
    assertIsTable1(reshape.split(read(TidyrTest_RateSchema.INSTANCE, "table3.csv")));
  }

  @Test
  void unpivotsAndJoinsTables4IntoTable1() {
    assertIsTable1(
        reshape.unpivotAndJoin(
            read(TidyrTest_WideSchema.INSTANCE, "table4a.csv"),
            read(TidyrTest_WideSchema.INSTANCE, "table4b.csv")));
  }

  @Test
  void unpivotsIncomesUnderTheirNamesInTheFile() {
    List<Income> incomes =
        reshape.incomes(read(TidyrTest_IncomesSchema.INSTANCE, "relig_income.csv")).toList();

    assertThat(incomes)
        .hasSize(180)
        .startsWith(new Income("Agnostic", "<$10k", 27), new Income("Agnostic", "$10-20k", 34));
    assertThat(incomes.stream().mapToInt(Income::count).sum()).isEqualTo(35_556);
  }

  @Test
  void pivotsRentAndIncomeKeepingLeadingZeros() {
    List<State> states =
        reshape.states(read(TidyrTest_EstimateSchema.INSTANCE, "us_rent_income.csv")).toList();

    assertThat(states)
        .hasSize(52)
        .startsWith(new State("01", "Alabama", Optional.of(24_476), Optional.of(747)))
        .endsWith(new State("72", "Puerto Rico", Optional.empty(), Optional.of(464)));
  }

  private static <T> Rows<T> read(RecordSchema<T> schema, String name) {
    return Csv.of(schema).missing("NA").read(ReferenceData.file("tidyr", name));
  }

  private void assertIsTable1(Rows<Tidy> rows) {
    Path written = folder.resolve("tidy.csv");
    rows.writeTo(Csv.of(TidyrTest_TidySchema.INSTANCE).write(written));
    assertThat(written).hasSameTextualContentAs(ReferenceData.file("tidyr", "table1.csv"));
  }
}

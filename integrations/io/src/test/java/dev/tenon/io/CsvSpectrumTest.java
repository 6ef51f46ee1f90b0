package dev.tenon.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.RecordSchema;
import dev.tenon.annotations.Schema;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The csv-spectrum suite: each CSV file, read as text, equals its JSON twin. */
@EnabledIfSystemProperty(named = "tenon.referenceData", matches = ".+")
class CsvSpectrumTest {
  @Schema
  record Three(String a, String b, String c) {}

  @Schema
  record Two(String a, String b) {}

  @Schema
  record Address(String first, String last, String address, String city, String zip) {}

  @Schema
  record Entry(String key, String val) {}

  @ParameterizedTest
  @ValueSource(
      strings = {
        "empty",
        "empty_crlf",
        "newlines",
        "newlines_crlf",
        "simple",
        "simple_crlf",
        "utf8"
      })
  void threeColumns(String name) {
    agrees(CsvSpectrumTest_ThreeSchema.INSTANCE, name);
  }

  @Test
  void otherColumns() {
    agrees(CsvSpectrumTest_TwoSchema.INSTANCE, "escaped_quotes");
    agrees(CsvSpectrumTest_TwoSchema.INSTANCE, "quotes_and_newlines");
    agrees(CsvSpectrumTest_AddressSchema.INSTANCE, "comma_in_quotes");
    agrees(CsvSpectrumTest_EntrySchema.INSTANCE, "json");
  }

  private static <T> void agrees(RecordSchema<T> schema, String name) {
    Path suite = Path.of(System.getProperty("tenon.referenceData"), "csv-spectrum");

    assertThat(Csv.of(schema).read(suite.resolve("csvs/" + name + ".csv")).toList())
        .as(name)
        .isNotEmpty()
        .isEqualTo(Json.array(schema).read(suite.resolve("json/" + name + ".json")).toList());
  }
}

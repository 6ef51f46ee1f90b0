package dev.tenon.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Each number on the page of limits is that of a constant, which {@code limits.csv} names. */
class LimitsTest {
  private static final String CONSTANTS = "src/test/resources/limits.csv";
  private static final Pattern ROW = Pattern.compile("(?m)^\\| (.+) \\| (\\d[\\d,]*) ?(\\w*) \\|$");
  private static final Map<String, Long> UNITS = Map.of("MiB", 1L << 20, "GiB", 1L << 30);

  private final List<MatchResult> rows;

  LimitsTest() throws IOException {
    rows = ROW.matcher(Files.readString(Manual.page("limits.md"))).results().toList();
  }

  @ParameterizedTest
  @CsvFileSource(files = CONSTANTS, delimiter = '|')
  void thePageHasTheValueOf(String start, String type, String fields) throws Exception {
    assertThat(rows)
        .filteredOn(row -> row.group(1).startsWith(start))
        .map(
            row ->
                Long.parseLong(row.group(2).replace(",", ""))
                    * UNITS.getOrDefault(row.group(3), 1L))
        .containsExactly(constant(type, fields));
  }

  @Test
  void everyNumberHasAConstant() throws IOException {
    List<String> starts =
        Files.readAllLines(Path.of(CONSTANTS)).stream()
            .filter(line -> !line.startsWith("#"))
            .map(line -> line.substring(0, line.indexOf('|')).strip())
            .toList();

    assertThat(rows)
        .map(row -> row.group(1))
        .filteredOn(what -> starts.stream().noneMatch(what::startsWith))
        .as("rows that %s lacks", CONSTANTS)
        .isEmpty();
  }

  /** By reflection, so that no constant has to be public for the manual's sake. */
  private static long constant(String type, String fields) throws ReflectiveOperationException {
    Object value = null;
    for (String name : fields.split("\\.", -1)) {
      Class<?> owner = value == null ? Class.forName("dev.tenon." + type) : value.getClass();
      Field field = owner.getDeclaredField(name);
      field.setAccessible(true);
      value = field.get(value);
    }
    return ((Number) value).longValue();
  }
}

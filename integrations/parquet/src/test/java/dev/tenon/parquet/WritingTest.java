package dev.tenon.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WritingTest {
  @Schema
  record Note(int id, String text) {}

  private static final Parquet<Note> NOTES = Parquet.of(WritingTest_NoteSchema.INSTANCE);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void rowsThatDoNotFitLeaveNoTraceAmongTheOthers(int threads) {
    Set<Integer> unfit = Set.of(1, 2, 700, 1024, 1025, 99_999, 150_000);
    List<Note> rows =
        IntStream.rangeClosed(1, 150_000)
            .mapToObj(
                id -> new Note(id, "x".repeat(id % 21) + (unfit.contains(id) ? "\uD800" : "?😀")))
            .toList();
    Path file = folder.resolve("notes.parquet");
    List<Problem> problems = new ArrayList<>();

    Engine.local().threads(threads).onBadRow(problems::add).run(Rows.of(rows), NOTES.write(file));

    assertThat(problems)
        .extracting(problem -> problem.code() + " " + problem.line())
        .isEqualTo(unfit.stream().sorted().map(id -> "does-not-fit " + id).toList());
    assertThat(NOTES.read(file).toList())
        .isEqualTo(rows.stream().filter(row -> !unfit.contains(row.id())).toList());
  }

  @Test
  void aDictionaryOutgrowsAPageWhileItsValuesRepeat() throws IOException {
    Random random = new Random(1);
    List<String> keys =
        Stream.generate(() -> new UUID(random.nextLong(), random.nextLong()).toString())
            .limit(40_000)
            .toList();
    List<Note> rows =
        IntStream.range(0, 400_000)
            .mapToObj(i -> new Note(0, keys.get(random.nextInt(1 + i / 10))))
            .toList();
    Path file = folder.resolve("notes.parquet");

    Engine.local().run(Rows.of(rows), NOTES.write(file));

    assertThat(NOTES.read(file).toList()).isEqualTo(rows);
    // 40 bytes for each key, and two for each row.
    assertThat(Files.size(file)).isLessThan(2_600_000);
  }

  @Test
  void theBoundsOfTextsAreInTheOrderOfTheirBytes() throws SQLException {
    List<Note> rows =
        Stream.of("m", "é", "ab", "z", "a", "é").map(text -> new Note(0, text)).toList();
    Path file = folder.resolve("notes.parquet");

    Engine.local().run(Rows.of(rows), NOTES.write(file));

    assertThat(
            DuckDb.sql(
                "select stats_min_value || ' ' || stats_max_value from parquet_metadata('"
                    + file
                    + "') where path_in_schema = 'text'"))
        .containsExactly("a é");
  }
}

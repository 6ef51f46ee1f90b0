package dev.tenon.parquet;

import static dev.tenon.parquet.DuckDb.sql;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import dev.tenon.io.Json;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Seeded trees with gaps at every depth, which DuckDB turns from JSON into Parquet. */
class NestedTest {
  private static final String COLUMNS =
      """
      {id: 'int', branches: 'struct(name text, leaves struct(size bigint, tags text[])[])[]',
       grid: 'bigint[][]', notes: 'map(text, struct(size bigint, tags text[]))'}
      """;

  record Leaf(Optional<Long> size, List<Optional<String>> tags) {}

  record Branch(Optional<String> name, Optional<List<Optional<Leaf>>> leaves) {}

  @Schema
  record Tree(
      int id,
      Optional<List<Branch>> branches,
      List<Optional<List<Long>>> grid,
      Map<String, Optional<Leaf>> notes) {}

  record Name(Optional<String> name) {}

  @Schema
  record Names(int id, Optional<List<Name>> branches) {}

  @Schema
  record Blobs(List<byte[]> all) {}

  @TempDir Path folder;
  private final Random random = new Random(17);

  @ParameterizedTest
  @CsvSource({"3, v1", "1000000, v1", "3, v2", "1000000, v2"})
  void treesAreReadWholeOrInPart(int distinct, String version) throws SQLException {
    List<Tree> trees = Stream.generate(() -> tree(distinct)).limit(7000).toList();
    Path json = folder.resolve("trees.jsonl");
    Path file = folder.resolve("trees.parquet");
    Rows.of(trees).writeTo(Json.lines(NestedTest_TreeSchema.INSTANCE).write(json));
    sql(
        "copy (from read_json('%s', columns = %s)) to '%s' (parquet_version %s, row_group_size 4096)"
            .formatted(json, COLUMNS, file, version));
    Parquet<Tree> parquet = Parquet.of(NestedTest_TreeSchema.INSTANCE);

    assertThat(parquet.read(file).toList()).isEqualTo(trees);
    assertThat(Parquet.of(NestedTest_NamesSchema.INSTANCE).read(file).toList())
        .isEqualTo(trees.stream().map(NestedTest::names).toList());
  }

  @Test
  void listsGoOnOverManyPagesAndPastTheEndOfADictionary() {
    List<Tree> trees = Stream.generate(() -> tree(1_000_000_000)).limit(45_000).toList();
    Path file = folder.resolve("trees.parquet");
    Parquet<Tree> parquet = Parquet.of(NestedTest_TreeSchema.INSTANCE);

    Rows.of(trees).writeTo(parquet.write(file));

    assertThat(parquet.read(file).toList()).isEqualTo(trees);
  }

  @Test
  void elementsDoNotShareTheArraysOfADictionary() throws SQLException {
    Path file = folder.resolve("blobs.parquet");
    sql("copy (select ['a'::blob, 'a'::blob] \"all\" from range(100)) to '" + file + "'");

    List<byte[]> first = Parquet.of(NestedTest_BlobsSchema.INSTANCE).read(file).toList().get(0).all;

    assertThat(first.get(1)).containsExactly('a').isNotSameAs(first.get(0));
  }

  private static Names names(Tree tree) {
    return new Names(
        tree.id,
        tree.branches.map(all -> all.stream().map(branch -> new Name(branch.name)).toList()));
  }

  private Tree tree(int distinct) {
    Supplier<Long> number = () -> (long) random.nextInt(distinct);
    Supplier<String> text = () -> "é" + number.get();
    Supplier<Leaf> leaf = () -> new Leaf(maybe(number), some(() -> maybe(text)));
    Map<String, Optional<Leaf>> notes = new LinkedHashMap<>();
    some(text).forEach(key -> notes.put(key, maybe(leaf)));
    return new Tree(
        random.nextInt(),
        maybe(() -> some(() -> new Branch(maybe(text), maybe(() -> some(() -> maybe(leaf)))))),
        some(() -> maybe(() -> some(number))),
        notes);
  }

  private <T> Optional<T> maybe(Supplier<T> value) {
    return random.nextInt(4) == 0 ? Optional.empty() : Optional.of(value.get());
  }

  /** Now and then, more than are decoded at once. */
  private <T> List<T> some(Supplier<T> element) {
    int count = random.nextInt(20_000) == 0 ? 1500 : random.nextInt(4);
    return Stream.generate(element).limit(count).toList();
  }
}

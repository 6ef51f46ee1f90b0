package dev.tenon.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Engine;
import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.TenonException;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParquetTest {
  @Schema(skipUnused = true)
  record Item(int id, String name) {}

  @Schema
  record Amount(BigDecimal value, Instant at) {}

  @Schema
  record Tree(List<Tree> children) {}

  @TempDir Path folder;

  private <T> List<T> roundTrip(RecordSchema<T> schema, List<T> rows) {
    Path file = folder.resolve("rows.parquet");
    Engine.local().run(Rows.of(rows), Parquet.of(schema).write(file));
    return Parquet.of(schema).read(file).toList();
  }

  @Test
  void everyTypeComesBackAsItWasWritten() {
    assertThat(roundTrip(Samples_PlainSchema.INSTANCE, Samples.PLAIN)).isEqualTo(Samples.PLAIN);
    assertThat(roundTrip(Samples_TimesSchema.INSTANCE, Samples.TIMES)).isEqualTo(Samples.TIMES);
    assertThat(roundTrip(Samples_OrderSchema.INSTANCE, Samples.ORDERS)).isEqualTo(Samples.ORDERS);
    assertThat(roundTrip(Samples_OrderSchema.INSTANCE, List.of())).isEmpty();
  }

  @Test
  void streamsAreWrittenAndRead() {
    Parquet<Samples.Order> parquet = Parquet.of(Samples_OrderSchema.INSTANCE);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    Engine.local().run(Rows.of(Samples.ORDERS), parquet.write(bytes));

    assertThat(parquet.read(new ByteArrayInputStream(bytes.toByteArray())).toList())
        .isEqualTo(Samples.ORDERS);
  }

  @Test
  void aValueThatWouldBeRoundedFailsTheRunAndLeavesTheOldFile() {
    RecordSchema<Amount> schema = ParquetTest_AmountSchema.INSTANCE;
    List<Amount> old = roundTrip(schema, List.of(new Amount(BigDecimal.ONE, Instant.EPOCH)));

    assertThatThrownBy(
            () -> roundTrip(schema, List.of(new Amount(new BigDecimal("1e-19"), Instant.EPOCH))))
        .hasMessageContainingAll("does-not-fit", "value", "@Digits");
    assertThatThrownBy(
            () ->
                roundTrip(schema, List.of(new Amount(BigDecimal.ONE, Instant.EPOCH.plusNanos(1)))))
        .hasMessageContainingAll("does-not-fit", "at", "microsecond");
    assertThat(Parquet.of(schema).read(folder.resolve("rows.parquet")).toList()).isEqualTo(old);
  }

  @Test
  void aRecordThatHoldsItselfIsRefusedAtOnce() {
    assertThatThrownBy(() -> Parquet.of(ParquetTest_TreeSchema.INSTANCE))
        .isInstanceOf(TenonException.class)
        .hasMessageContaining("Tree");
  }

  @Test
  void aFileOfAnotherKindOrCutShortIsNamed() throws IOException {
    roundTrip(ParquetTest_ItemSchema.INSTANCE, List.of(new Item(1, "a")));
    byte[] whole = Files.readAllBytes(folder.resolve("rows.parquet"));

    for (byte[] bytes :
        List.of(
            new byte[0],
            "id,name\n1,a\n2,b\n".getBytes(UTF_8),
            Arrays.copyOf(whole, whole.length - 9))) {
      Path file = Files.write(folder.resolve("bad.parquet"), bytes);
      assertThatThrownBy(Parquet.of(ParquetTest_ItemSchema.INSTANCE).read(file)::toList)
          .isInstanceOf(TenonException.class)
          .hasMessageContainingAll("bad.parquet", "not a Parquet file");
    }
  }

  @Test
  void aDamagedByteIsAnErrorThatNamesTheFileAndNeverAWrongValue() throws IOException {
    List<Item> rows = IntStream.range(0, 500).mapToObj(i -> new Item(i, "item " + i)).toList();
    roundTrip(ParquetTest_ItemSchema.INSTANCE, rows);
    Path file = folder.resolve("rows.parquet");
    byte[] bytes = Files.readAllBytes(file);
    bytes[200] ^= 1;
    Files.write(file, bytes);

    assertThatThrownBy(Parquet.of(ParquetTest_ItemSchema.INSTANCE).read(file)::toList)
        .isInstanceOf(TenonException.class)
        .hasMessageContaining("rows.parquet");
  }

  @Transforms
  interface Counts {
    record Total(long sum) {}

    @Steps("aggregate { sum = sum(id) }")
    Rows<Total> total(Rows<Item> items);
  }

  @Test
  void skipUnusedNeverReadsAColumnThatNoStepNeeds() throws IOException {
    List<Item> rows =
        IntStream.range(0, 500)
            .mapToObj(i -> new Item(i, new UUID(i * 7919L, -i).toString()))
            .toList();
    roundTrip(ParquetTest_ItemSchema.INSTANCE, rows);
    Path file = folder.resolve("rows.parquet");
    byte[] bytes = Files.readAllBytes(file);
    // The middle of the file is in the column of names.
    bytes[bytes.length / 2] ^= 1;
    Files.write(file, bytes);
    Rows<Counts.Total> total =
        new ParquetTest_CountsImpl().total(Parquet.of(ParquetTest_ItemSchema.INSTANCE).read(file));

    assertThat(total.toList()).containsExactly(new Counts.Total(499 * 250));
    assertThatThrownBy(Parquet.of(ParquetTest_ItemSchema.INSTANCE).read(file)::toList)
        .isInstanceOf(TenonException.class);
  }
}

package dev.tenon.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Engine;
import dev.tenon.LocalEngine;
import dev.tenon.Rows;
import dev.tenon.TenonException;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What goes to disk comes back as it was, and leaves nothing behind. */
class SpillingTest {
  enum Size {
    SMALL,
    LARGE
  }

  sealed interface Shape {
    record Dot() implements Shape {}

    record Pair(Shape left, Shape right) implements Shape {}
  }

  record Box<T>(T content) {}

  record Everything(
      int id,
      boolean flag,
      byte tiny,
      short small,
      long large,
      float single,
      double real,
      char letter,
      String text,
      BigDecimal decimal,
      BigInteger huge,
      UUID uuid,
      Size size,
      LocalDate date,
      LocalTime time,
      LocalDateTime local,
      Instant instant,
      OffsetDateTime offset,
      Duration duration,
      Optional<String> maybe,
      Integer boxed,
      List<Optional<Size>> list,
      Set<String> set,
      Map<String, List<Long>> map,
      Shape shape,
      Box<Integer> box) {}

  @Schema
  record Item(long id, String text) {}

  record Count(String text, long count) {}

  @Transforms
  interface Jobs {
    @Steps("sort by id desc")
    Rows<Everything> sorted(Rows<Everything> rows);

    @Steps("distinct")
    Rows<Everything> distinct(Rows<Everything> rows);

    @Steps("sort by text")
    Rows<Item> byText(Rows<Item> items);

    @Steps("aggregate by text { count = count() }")
    Rows<Count> counts(Rows<Item> items);

    @Steps("let ids = { keep id }; full join ids on id; require text")
    Rows<Item> joined(Rows<Item> items);
  }

  private static final Jobs JOBS = new SpillingTest_JobsImpl();

  @TempDir Path folder;

  private LocalEngine engine() {
    return Engine.local().memory(4000).spillTo(folder.resolve("spill"));
  }

  private static Everything everything(int id) {
    boolean odd = id % 2 == 1;
    return new Everything(
        id,
        odd,
        Byte.MIN_VALUE,
        (short) -id,
        odd ? Long.MIN_VALUE : Long.MAX_VALUE,
        odd ? Float.NaN : -0f,
        odd ? Double.NEGATIVE_INFINITY : 1.0 / id,
        '\uffff',
        odd ? "half \ud83d of é" : "",
        odd ? new BigDecimal("-1.50") : new BigDecimal("12345678901234567890123E+5"),
        BigInteger.TEN.pow(id).negate(),
        new UUID(-id, id),
        Size.LARGE,
        odd ? LocalDate.MIN : LocalDate.MAX,
        LocalTime.MAX,
        LocalDateTime.MAX,
        odd ? Instant.MIN : Instant.MAX,
        OffsetDateTime.parse("2021-03-04T05:06:07.8-09:30"),
        Duration.ofNanos(-id),
        odd ? Optional.empty() : Optional.of("x"),
        odd ? id : null,
        List.of(Optional.empty(), Optional.of(Size.SMALL)),
        Set.of("a", "b", "c"),
        Map.of("k", List.of(1L, -2L), "", List.of()),
        new Shape.Pair(new Shape.Dot(), new Shape.Pair(new Shape.Dot(), new Shape.Dot())),
        new Box<>(id));
  }

  /** Rows that are made as they are read. */
  private static Rows<Item> items(int count) {
    return Rows.of(
        () ->
            IntStream.range(0, count)
                .mapToObj(i -> new Item(i, "item number " + i * 7919L % count))
                .iterator());
  }

  /** What this process has open in the folder, where a file has no name left. */
  private List<String> openFiles() {
    try (Stream<Path> descriptors = Files.list(Path.of("/proc/self/fd"))) {
      List<String> open = new ArrayList<>();
      for (Path descriptor : descriptors.toList()) {
        if (Files.isRegularFile(descriptor)
            && Files.readSymbolicLink(descriptor)
                .startsWith(folder.toRealPath().resolve("spill"))) {
          open.add(PosixFilePermissions.toString(Files.getPosixFilePermissions(descriptor)));
        }
      }
      return open;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Test
  void everyTypeComesBackFromTheDisk() {
    List<Everything> rows = IntStream.range(0, 60).mapToObj(SpillingTest::everything).toList();
    List<Everything> twice = Stream.concat(rows.stream(), rows.stream()).toList();

    assertThat(engine().toList(JOBS.sorted(Rows.of(rows))))
        .isEqualTo(IntStream.range(0, 60).mapToObj(i -> rows.get(59 - i)).toList())
        .allSatisfy(row -> assertThat(row).isNotSameAs(rows.get(row.id())));
    assertThat(engine().toList(JOBS.distinct(Rows.of(twice)))).isEqualTo(rows);
    assertThat(folder.resolve("spill")).isEmptyDirectory();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void filesArePrivateAndGoWithAStreamThatIsClosedEarly() {
    try (Stream<Item> sorted = engine().stream(JOBS.byText(items(5000)))) {
      assertThat(sorted.iterator().next().text()).isEqualTo("item number 0");
      assertThat(openFiles()).containsOnly("rw-------");
    }
    assertThat(openFiles()).isEmpty();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void filesGoAfterSuccessFailureAndAnInterrupt() {
    assertThat(engine().toList(JOBS.joined(items(3000)))).isEqualTo(items(3000).toList());
    assertThat(openFiles()).isEmpty();

    for (Runnable trouble :
        List.<Runnable>of(
            () -> Thread.currentThread().interrupt(),
            () -> {
              throw new IllegalStateException("broken");
            })) {
      AtomicBoolean spilled = new AtomicBoolean();
      Rows<Item> rows =
          Rows.of(
              () ->
                  IntStream.range(0, 9000)
                      .mapToObj(
                          i -> {
                            if (i == 5000) {
                              spilled.set(!openFiles().isEmpty());
                              trouble.run();
                            }
                            return new Item(i, "item " + i);
                          })
                      .iterator());

      assertThatThrownBy(() -> engine().threads(1).toList(JOBS.counts(rows)))
          .isInstanceOf(TenonException.class);

      Thread.interrupted();
      assertThat(spilled).isTrue();
      assertThat(openFiles()).isEmpty();
    }
  }

  @Test
  void aFolderThatCannotBeUsedIsNamed() throws IOException {
    Files.createFile(folder.resolve("spill"));

    assertThatThrownBy(() -> engine().toList(JOBS.byText(items(5000))))
        .hasMessageContainingAll("cannot be kept in " + folder.resolve("spill"), "spillTo(...)");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aFullDiskLeavesTheOldOutputWhole() throws Exception {
    Path output = Files.writeString(folder.resolve("out.csv"), "old");

    List<String> printed =
        ChildJvm.run(
            folder,
            List.of("sh", "-c", "ulimit -f 2000 && exec \"$@\"", "sh"),
            Sorting.class,
            output.toString());

    assertThat(printed)
        .anySatisfy(
            line ->
                assertThat(line)
                    .contains(
                        "the rows do not fit in memory, and cannot be kept in",
                        "File too large",
                        "make room there"));
    assertThat(output).hasContent("old");
    assertThat(folder.toFile().list()).containsOnly("out.csv", "log");
  }

  @Test
  void moreRowsThanTheHeapHoldsNeedNoSetting() throws Exception {
    assertThat(ChildJvm.run(folder, List.of(), Sorting.class, folder.resolve("out.csv").toString()))
        .contains("sorted 800000", "grouped 800000");
  }

  static final class Sorting {
    private Sorting() {}

    public static void main(String[] args) {
      Rows<Item> items = items(800_000);
      System.out.println(
          "sorted "
              + JOBS.byText(items)
                  .writeTo(Csv.of(SpillingTest_ItemSchema.INSTANCE).write(Path.of(args[0])))
                  .rowsWritten());
      System.out.println(
          "grouped " + JOBS.counts(items).stream().filter(group -> group.count() == 1).count());
    }
  }
}

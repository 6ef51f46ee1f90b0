package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.FieldType.Scalar;
import dev.tenon.internal.format.ValidSource;
import dev.tenon.internal.plan.PlanNode;
import dev.tenon.spi.Batch;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Columns;
import dev.tenon.spi.Faults;
import dev.tenon.spi.FieldWriter;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.Stage;
import dev.tenon.spi.TableSplit;
import dev.tenon.spi.Task;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Sources that give columns, as the file formats do, and the reading ahead of a long one. */
class TablesTest {
  private static final int LONG_FILE = 100_000;

  private final Set<Thread> readers = ConcurrentHashMap.newKeySet();
  private final List<BitSet> asked = new ArrayList<>();
  private final AtomicInteger closed = new AtomicInteger();

  private record Item(int small, long line, double half, String name, Integer box, int unread) {
    static Item at(int line) {
      return new Item(-line, line, line / 2.0, "n" + line, line % 2 == 0 ? null : line, 0);
    }
  }

  private static final class ItemSchema extends GeneratedSchema<Item> {
    private static final long serialVersionUID = 1;

    ItemSchema() {
      super("Item", false);
    }

    @Override
    public Codec<Item> codec() {
      throw new AssertionError("these rows are never encoded");
    }

    @Override
    protected List<SchemaField> describe() {
      return List.of(
          field("small", "small", Scalar.INT, false),
          field("line", "line", Scalar.LONG, false),
          field("half", "half", Scalar.DOUBLE, false),
          field("name", "name", Scalar.STRING, false),
          field("box", "box", Scalar.INT, true),
          field("unread", "unread", Scalar.INT, false));
    }

    @Override
    public Item read(Columns columns, int row) {
      return new Item(
          columns.ints(0)[row],
          columns.longs(1)[row],
          columns.doubles(2)[row],
          columns.get(3, row),
          columns.get(4, row),
          columns.ints(5)[row]);
    }

    @Override
    public void write(Item value, FieldWriter out) {
      throw new UnsupportedOperationException("these items are only read");
    }

    @Override
    public Item match(Object value) {
      return value instanceof Item item ? item : null;
    }

    @Override
    public Faults check(Item value) {
      return null;
    }
  }

  /** Passes on each item, and warns of every 30,000th. */
  private record FromColumns() implements Stage.OnColumns<Item, Item> {
    @Override
    public int[] neededFields() {
      return new int[] {0, 1, 2, 3, 4};
    }

    @Override
    public void run(Batch<Item> batch, Task<Item> task) {
      throw new AssertionError("records were built");
    }

    @Override
    public void run(Columns columns, int from, int to, long source, Task<Item> task) {
      ItemSchema schema = new ItemSchema();
      for (int row = from; row < to; row++) {
        task.at(source + columns.line(row));
        Item item = schema.read(columns, row);
        if (item.line() % 30_000 == 0) {
          task.warn("round", "", "", null, "is round");
        }
        task.emit(item);
      }
    }
  }

  /** A table in which every 40,000th line is bad, and which breaks off after {@code readable}. */
  private Rows<Item> table(int lines, int readable) {
    class File implements TableSplit<Item>, TableSplit.TableReader {
      private int line;

      @Override
      public String name() {
        return "items";
      }

      @Override
      public GeneratedSchema<Item> schema() {
        return new ItemSchema();
      }

      @Override
      public TableReader open(BitSet needed) {
        asked.add(needed);
        return this;
      }

      @Override
      public boolean fill(Columns batch) throws IOException {
        readers.add(Thread.currentThread());
        while (line < lines && !batch.isFull()) {
          if (++line > readable) {
            throw new IOException("cut short");
          }
          put(Item.at(line), batch);
        }
        return line < lines;
      }

      @Override
      public void close() {
        closed.incrementAndGet();
      }
    }
    ValidSource<Item> source = () -> List.of(new File());
    return Rows.from(source);
  }

  private static void put(Item item, Columns batch) {
    Object[] values = {item.small(), item.line(), item.half(), item.name(), item.box()};
    for (int field = 0; field < values.length; field++) {
      batch.set(field, batch.size(), values[field]);
    }
    if (item.line() % 40_000 == 0) {
      batch.reject(List.of(Probe.problem(item.line())));
    } else {
      batch.add(item.line());
    }
  }

  private static Rows<Item> onColumns(Rows<Item> rows) {
    return new PlanNode.Transform<>(PlanNode.of(rows), new FromColumns(), List.of());
  }

  private static List<Item> goodItems(int lines) {
    return IntStream.rangeClosed(1, lines).filter(n -> n % 40_000 != 0).mapToObj(Item::at).toList();
  }

  private void assertReleased() {
    assertThat(closed).hasValue(asked.size());
    assertThat(readers).filteredOn(Thread::isAlive).containsExactly(Thread.currentThread());
  }

  @OnThreads
  void aStageOnColumnsAsksOnlyForItsOwnAndKeepsProblemsInOrder(int threads) {
    List<Problem> found = new ArrayList<>();
    Engine engine = Engine.local().threads(threads).onBadRow(found::add).onWarning(found::add);

    assertThat(engine.toList(onColumns(table(LONG_FILE, LONG_FILE))))
        .isEqualTo(goodItems(LONG_FILE));
    assertThat(asked).extracting(BitSet::toString).containsExactly("{0, 1, 2, 3, 4}");
    assertThat(found)
        .extracting(problem -> problem.source() + ":" + problem.line())
        .containsExactly("items:30000", "items:40000", "items:60000", "items:80000", "items:90000");
    assertThat(readers).hasSize(Math.min(2, threads));
    assertReleased();
  }

  @OnThreads
  void withoutSuchAStageTheRecordsAreBuilt(int threads) {
    List<Item> items = new ArrayList<>();

    RunReport report =
        Engine.local()
            .threads(threads)
            .onBadRow(problem -> {})
            .run(table(LONG_FILE, LONG_FILE), Sink.into(items));

    assertThat(items).isEqualTo(goodItems(LONG_FILE));
    assertThat(asked).extracting(BitSet::cardinality).containsExactly(6);
    assertThat(report.sources()).extracting(SourceReport::rowsRead).containsExactly(100_000L);
    assertReleased();
  }

  @Test
  void aShortFileStaysOnTheCallersThread() {
    assertThat(Engine.local().threads(4).toList(table(20_000, 20_000))).hasSize(20_000);
    assertThat(readers).containsExactly(Thread.currentThread());
  }

  @Test
  void soDoesAUsersOneSplitHoweverLong() {
    Probe probe = new Probe(1, LONG_FILE, (n, output) -> readers.add(Thread.currentThread()));

    assertThat(Engine.local().threads(4).toList(probe.rows())).isEmpty();
    assertThat(readers).containsExactly(Thread.currentThread());
  }

  @OnThreads
  void aLateFailureComesAfterItsRowsAndNotBeforeASatisfiedTake(int threads) {
    Engine engine = Engine.local().threads(threads).onBadRow(p -> {}).onWarning(p -> {});
    Rows<Item> rows = onColumns(table(LONG_FILE, 70_001));
    List<Item> seen = new ArrayList<>();

    assertThatThrownBy(() -> engine.stream(rows).forEach(seen::add))
        .hasMessage("cannot read items: java.io.IOException: cut short");
    assertThat(seen).isEqualTo(goodItems(70_001));
    assertThat(engine.toList(Plans.take(70_000, rows))).isEqualTo(seen);
    assertReleased();
  }

  @Test
  void stoppingEarlyStopsTheThreadThatReadsAhead() {
    Engine engine = Engine.local().threads(2).onBadRow(problem -> {});

    assertThat(engine.toList(Plans.take(70_000, table(Integer.MAX_VALUE, Integer.MAX_VALUE))))
        .hasSize(70_000);
    assertThat(readers).hasSize(2);
    assertReleased();
  }
}

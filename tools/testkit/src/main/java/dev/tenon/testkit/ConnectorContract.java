package dev.tenon.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.tenon.BadDataException;
import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.testkit.Sales.Priced;
import dev.tenon.testkit.Sales.Sale;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * What Tenon promises of every source and sink, as JUnit tests. Extend it, and say how to make an
 * empty {@link Store}.
 */
public abstract class ConnectorContract {
  private static final RecordSchema<Sale> SALE = Sales_SaleSchema.INSTANCE;
  private static final RecordSchema<Priced> PRICED = Sales_PricedSchema.INSTANCE;
  private static final int MANY = 20_000;
  private static final int SEVERAL_BATCHES = 3000;
  private static final int BAD_EVERY = 997;
  private static final List<Integer> THREADS = List.of(1, 2, 7);

  /** So little that inputs are cut into many pieces, and loads wait on disk. */
  private static final long MEMORY = 2 << 20;

  /** For subclasses. */
  protected ConnectorContract() {}

  /** A new place with nothing in it. Each test asks for one. */
  protected abstract Store emptyStore() throws Exception;

  /** The types that the connector cannot hold. Their tests are reported as skipped. */
  protected Set<Kind> unsupported() {
    return Set.of();
  }

  /** Whether rows come back in the order in which they were written, as from a file. */
  protected boolean keepsOrder() {
    return true;
  }

  /** Usual values come back as they were. An extreme one does too, or is a bad row when written. */
  @ParameterizedTest
  @EnumSource(Kind.class)
  protected void everyTypeComesBack(Kind kind) throws Exception {
    assumeFalse(unsupported().contains(kind), "the connector does not hold these");
    roundTrip(Samples.of(kind), emptyStore());
  }

  private <T extends Samples.Row> void roundTrip(Samples<T> samples, Store store) {
    List<T> all = Stream.concat(samples.usual().stream(), samples.extreme().stream()).toList();
    List<Problem> problems = new ArrayList<>();
    RunReport report =
        Engine.local().onBadRow(problems::add).run(Rows.of(all), store.sink(samples.schema()));

    assertThat(problems)
        .as("only extreme values may be refused, each with its line and its field")
        .allMatch(problem -> problem.line() > samples.usual().size() && !problem.field().isEmpty());
    List<T> taken =
        all.stream()
            .filter(row -> problems.stream().noneMatch(problem -> problem.line() == row.id()))
            .toList();
    assertThat(report.rowsWritten()).as("rows written").isEqualTo(taken.size());
    assertThat(inOrder(store.rows(samples.schema()).toList()))
        .usingRecursiveComparison()
        .withComparatorForType(BigDecimal::compareTo, BigDecimal.class)
        .withComparatorForType(Double::compare, Double.class)
        .isEqualTo(taken);
  }

  /** A run with no rows succeeds, and none are read. */
  @Test
  protected void noRowsComeBackAsNone() throws Exception {
    assertThat(storeOf(List.of()).rows(SALE).toList()).isEmpty();
  }

  /** A source that fails after some batches leaves the store as it was. */
  @Test
  protected void aFailedSourceLeavesNothing() throws Exception {
    Iterable<Sale> failing =
        () ->
            later().stream()
                .peek(
                    sale -> {
                      if (sale.id() == SEVERAL_BATCHES) {
                        throw new IllegalStateException("the source broke");
                      }
                    })
                .iterator();
    leavesNothing(Rows.of(failing), Sink.into(new ArrayList<>()), "the source broke");
  }

  /** So does a bad row after some batches. */
  @Test
  @SuppressWarnings("NullAway") // The null is what makes the row bad.
  protected void aBadRowLeavesNothing() throws Exception {
    List<Sale> rows = new ArrayList<>(later());
    rows.add(new Sale(0, null, 0));
    leavesNothing(Rows.of(rows), Sink.into(new ArrayList<>()), "missing-value");
  }

  /** So does another sink of the run, which fails after this one has been prepared. */
  @Test
  protected void aFailedOtherSinkLeavesNothing() throws Exception {
    leavesNothing(
        Rows.of(later()),
        whenPrepared(
            () -> {
              throw new IllegalStateException("the other sink broke");
            }),
        "the other sink broke");
  }

  private void leavesNothing(Rows<Sale> rows, Sink<Sale> other, String cause) throws Exception {
    Store store = storeOf(earlier());

    assertThatThrownBy(() -> rows.writeTo(Sink.all(store.sink(SALE), other)))
        .isInstanceOf(TenonException.class)
        .hasMessageContaining(cause);
    assertThat(inOrder(store.rows(SALE).toList())).as("after the failure").isEqualTo(earlier());

    Rows.of(later()).writeTo(store.sink(SALE));
    assertThat(inOrder(store.rows(SALE).toList()))
        .as("after another try")
        .endsWith(later().toArray(Sale[]::new));
  }

  /** Nothing shows until the run commits. */
  @Test
  protected void nothingShowsBeforeTheCommit() throws Exception {
    Store store = storeOf(earlier());
    List<Sale> seen = new ArrayList<>();
    Rows.of(later())
        .writeTo(
            Sink.all(store.sink(SALE), whenPrepared(() -> seen.addAll(store.rows(SALE).toList()))));
    assertThat(inOrder(seen)).isEqualTo(earlier());
  }

  /** Rows have one order, on any number of threads. */
  @Test
  protected void theOrderHoldsOnAnyThreads() throws Exception {
    List<Sale> sales = Sales.between(1, MANY);
    Rows<Sale> rows = storeOf(sales).rows(SALE);
    List<Sale> first = rows.toList();

    assertThat(inOrder(first)).isEqualTo(sales);
    for (int threads : THREADS) {
      assertThat(engine(threads).toList(rows)).as("on %d threads", threads).isEqualTo(first);
    }
  }

  /** Each bad row names its input, its line and its field, alike on any number of threads. */
  @Test
  protected void problemsHaveTheirPlace() throws Exception {
    List<Sale> sales =
        Sales.between(1, MANY).stream()
            .map(sale -> sale.id() % BAD_EVERY == 0 ? new Sale(sale.id(), sale.note(), null) : sale)
            .toList();
    Rows<Priced> rows = storeOf(sales).rows(PRICED);
    List<Problem> first = new ArrayList<>();

    assertThat(engine(1).onBadRow(first::add).toList(rows)).hasSize(MANY - MANY / BAD_EVERY);
    assertThat(first)
        .hasSize(MANY / BAD_EVERY)
        .doesNotHaveDuplicates()
        .as("problems with a source, a line and the field")
        .allMatch(
            each -> !each.source().isEmpty() && each.line() > 0 && each.field().equals("amount"));
    for (int threads : THREADS) {
      List<Problem> problems = new ArrayList<>();
      List<Priced> unused = engine(threads).onBadRow(problems::add).toList(rows);
      assertThat(problems).as("on %d threads", threads).isEqualTo(first);
    }
    assertThatThrownBy(rows::toList).isInstanceOf(BadDataException.class);
  }

  /** Steps that need just some of the fields get those. */
  @Test
  protected void someFieldsCanBeReadAlone() throws Exception {
    Rows<Priced> rows = storeOf(Sales.between(1, SEVERAL_BATCHES)).rows(PRICED);
    assertThat(new SalesImpl().total(rows).toList())
        .containsExactly(new Sales.Total(SEVERAL_BATCHES * (SEVERAL_BATCHES + 1L) / 2));
  }

  private static List<Sale> earlier() {
    return Sales.between(1, 3);
  }

  private static List<Sale> later() {
    return Sales.between(4, SEVERAL_BATCHES);
  }

  private Store storeOf(List<Sale> sales) throws Exception {
    Store store = emptyStore();
    engine(2).run(Rows.of(sales), store.sink(SALE));
    return store;
  }

  private static Engine engine(int threads) {
    return Engine.local().threads(threads).memory(MEMORY);
  }

  private <T extends Samples.Row> List<T> inOrder(List<T> rows) {
    return keepsOrder()
        ? rows
        : rows.stream().sorted(Comparator.comparingLong(Samples.Row::id)).toList();
  }

  private static Sink<Sale> whenPrepared(Runnable action) {
    return () ->
        new Sink.Write<>() {
          @Override
          public Sink.Writer<Sale> writer(int part) {
            return row -> {};
          }

          @Override
          public void prepare() {
            action.run();
          }

          @Override
          public void commit() {}

          @Override
          public void abort() {}
        };
  }
}

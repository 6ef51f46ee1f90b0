package dev.tenon.spi;

import static java.util.Objects.requireNonNull;

import dev.tenon.Engine;
import dev.tenon.Outline;
import dev.tenon.Rows;
import dev.tenon.Source;
import dev.tenon.internal.IterableSource;
import dev.tenon.internal.format.ValidSource;
import dev.tenon.spi.fold.Groups;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The graph of operators behind a {@link Rows}. Generated code builds it, and an engine runs it.
 *
 * <p>Every node yields an ordered list of partitions. A row's position is its partition and its
 * place there, so no row needs to carry one. A node with several consumers runs once.
 *
 * @param <T> the rows that the node yields
 */
public sealed interface Plan<T> extends Rows<T> {
  /** The plan behind some rows. */
  static <T> Plan<T> of(Rows<T> rows) {
    if (requireNonNull(rows, "rows") instanceof Plan<T> plan) {
      return plan;
    }
    throw new IllegalArgumentException("Rows cannot be implemented: use Rows.from(Source)");
  }

  /** The rows, validated unless they are known to be valid. */
  static <T> Plan<T> checked(Rows<T> rows, Validity<T> check) {
    Plan<T> plan = of(rows);
    return plan instanceof Scan<T> scan && !(scan.source() instanceof ValidSource)
        ? new Checked<>(scan, check)
        : plan;
  }

  /** The rows of a method's {@code List} parameter, which problems call by its name. */
  static <T> Rows<T> named(String name, List<T> rows) {
    return new Scan<>(new IterableSource<>(name, rows));
  }

  /** Runs a method that returns a {@code List}, on the caller's thread. */
  static <T> List<T> runHere(Plan<T> plan) {
    return Engine.local().threads(1).toList(plan);
  }

  /** The nodes whose output this one consumes. */
  List<Plan<?>> inputs();

  /** The scan or the call that these rows come from, if this node only checks or codes them. */
  default Plan<?> beginning() {
    return this instanceof Checked || this instanceof Coded ? inputs().get(0).beginning() : this;
  }

  /** A check that can be sent to another machine. */
  @FunctionalInterface
  interface Validity<T> extends Check<T>, Serializable {}

  /** A sort's order, which can be sent to another machine. */
  @FunctionalInterface
  interface Order<T> extends Comparator<T>, Serializable {}

  /** What makes a fold's empty state, on any machine. */
  @FunctionalInterface
  interface NewState<S> extends Supplier<S>, Serializable {}

  /** A source, with a partition for each split. */
  record Scan<T>(Source<T> source) implements Plan<T> {
    @Override
    public List<Plan<?>> inputs() {
      return List.of();
    }
  }

  /** The valid rows of a source. All such nodes on one scan count as the same node. */
  record Checked<T>(Scan<T> input, Validity<T> check) implements Plan<T> {
    @Override
    public List<Plan<?>> inputs() {
      return List.of(input);
    }
  }

  /** A stage run on each partition, once the tables that it looks into are finished. */
  record Transform<I, T>(Plan<I> input, Stage<I, T> stage, List<Fold<?, ?>> tables)
      implements Plan<T> {
    @Override
    public List<Plan<?>> inputs() {
      return Stream.<Plan<?>>concat(Stream.of(input), tables.stream()).toList();
    }
  }

  /**
   * A stage that feeds a fresh state for each partition. The states are merged in partition order,
   * and either are a table for other stages, or go to one stage as its rows: states, each with the
   * {@link Task#firstGroup() groups} that it is to take.
   */
  record Fold<I, S extends Groups>(Transform<I, S> feed, NewState<S> newState) implements Plan<S> {
    @Override
    public List<Plan<?>> inputs() {
      return feed.inputs();
    }
  }

  /** A stable sort. Without a codec, its rows stay in memory. */
  record Sort<T>(Plan<T> input, Order<T> order, @Nullable Codec<T> codec) implements Plan<T> {
    @Override
    public List<Plan<?>> inputs() {
      return List.of(input);
    }
  }

  /** The partitions of one input, then those of another. */
  record Union<T>(Plan<T> first, Plan<T> second) implements Plan<T> {
    @Override
    public List<Plan<?>> inputs() {
      return List.of(first, second);
    }
  }

  /** The first rows. Problems and failures past the last of them do not count. */
  record Limit<T>(Plan<T> input, long count) implements Plan<T> {
    @Override
    public List<Plan<?>> inputs() {
      return List.of(input);
    }
  }

  /** The same rows, with the codec by which they can leave the machine that makes them. */
  record Coded<T>(Plan<T> input, Codec<T> codec) implements Plan<T> {
    @Override
    public List<Plan<?>> inputs() {
      return List.of(input);
    }
  }

  /**
   * The same rows, as what a call of a descriptor's method returned.
   *
   * @param method its place among the outline's methods
   * @param sources the rows of each of its parameters that has any
   */
  record Call<T>(Plan<T> input, Outline outline, int method, List<Plan<?>> sources)
      implements Plan<T> {
    @Override
    public List<Plan<?>> inputs() {
      return List.of(input);
    }
  }

  /** The same rows, in batches that know their {@link Batch#index}. */
  record Numbered<T>(Plan<T> input) implements Plan<T> {
    @Override
    public List<Plan<?>> inputs() {
      return List.of(input);
    }
  }
}

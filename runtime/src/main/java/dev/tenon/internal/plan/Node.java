package dev.tenon.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.tenon.Outline;
import dev.tenon.Rows;
import dev.tenon.Source;
import dev.tenon.spi.Batch;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Plan;
import dev.tenon.spi.Stage;
import dev.tenon.spi.fold.Groups;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An operator in the graph behind a {@link Rows}. Generated code builds it through {@link Plan},
 * and an engine runs it.
 *
 * <p>Every node yields an ordered list of partitions. A row's position is its partition and its
 * place there, so no row needs to carry one. A node with several consumers runs once.
 *
 * @param <T> the rows that the node yields
 */
public sealed interface Node<T> extends Rows<T> {
  /** The node behind some rows. */
  static <T> Node<T> of(Rows<T> rows) {
    if (requireNonNull(rows, "rows") instanceof Node<T> node) {
      return node;
    }
    throw new IllegalArgumentException("Rows cannot be implemented: use Rows.from(Source)");
  }

  /** The nodes whose output this one consumes. */
  List<Node<?>> inputs();

  /** The scan or the call that these rows come from, if this node only checks or codes them. */
  default Node<?> beginning() {
    return this instanceof Checked || this instanceof Coded ? inputs().get(0).beginning() : this;
  }

  /** A source, with a partition for each split. */
  record Scan<T>(Source<T> source) implements Node<T> {
    @Override
    public List<Node<?>> inputs() {
      return List.of();
    }
  }

  /** The valid rows of a source. All such nodes on one scan count as the same node. */
  record Checked<T>(Scan<T> input, Plan.Validity<T> check) implements Node<T> {
    @Override
    public List<Node<?>> inputs() {
      return List.of(input);
    }
  }

  /** A stage run on each partition, once the tables that it looks into are finished. */
  record Transform<I, T>(Node<I> input, Stage<I, T> stage, List<Fold<?, ?>> tables)
      implements Node<T> {
    @Override
    public List<Node<?>> inputs() {
      return Stream.<Node<?>>concat(Stream.of(input), tables.stream()).toList();
    }
  }

  /** A stage that feeds a state for each partition: see {@link Plan#fold}. */
  record Fold<I, S extends Groups>(Transform<I, S> feed, Plan.NewState<S> newState)
      implements Node<S> {
    @Override
    public List<Node<?>> inputs() {
      return feed.inputs();
    }
  }

  /** A stable sort. Without a codec, its rows stay in memory. */
  record Sort<T>(Node<T> input, Plan.Order<T> order, @Nullable Codec<T> codec) implements Node<T> {
    @Override
    public List<Node<?>> inputs() {
      return List.of(input);
    }
  }

  /** The partitions of one input, then those of another. */
  record Union<T>(Node<T> first, Node<T> second) implements Node<T> {
    @Override
    public List<Node<?>> inputs() {
      return List.of(first, second);
    }
  }

  /** The first rows. Problems and failures past the last of them do not count. */
  record Limit<T>(Node<T> input, long count) implements Node<T> {
    @Override
    public List<Node<?>> inputs() {
      return List.of(input);
    }
  }

  /** The same rows, with the codec by which they can leave the machine that makes them. */
  record Coded<T>(Node<T> input, Codec<T> codec) implements Node<T> {
    @Override
    public List<Node<?>> inputs() {
      return List.of(input);
    }
  }

  /**
   * The same rows, as what a call of a descriptor's method returned.
   *
   * @param method its place among the outline's methods
   * @param sources the rows of each of its parameters that has any
   */
  record Call<T>(Node<T> input, Outline outline, int method, List<Node<?>> sources)
      implements Node<T> {
    @Override
    public List<Node<?>> inputs() {
      return List.of(input);
    }
  }

  /** The same rows, in batches that know their {@link Batch#index}. */
  record Numbered<T>(Node<T> input) implements Node<T> {
    @Override
    public List<Node<?>> inputs() {
      return List.of(input);
    }
  }
}

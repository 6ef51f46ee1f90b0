package dev.tenon.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.tenon.Outline;
import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Source;
import dev.tenon.internal.format.IterableSource;
import dev.tenon.internal.format.ValidSource;
import dev.tenon.spi.Batch;
import dev.tenon.spi.Codec;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.Plan;
import dev.tenon.spi.Stage;
import dev.tenon.spi.fold.Groups;
import java.util.List;
import java.util.function.BiConsumer;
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
public sealed interface PlanNode<T> extends Rows<T> {
  /** The node behind some rows. */
  static <T> PlanNode<T> of(Rows<T> rows) {
    if (requireNonNull(rows, "rows") instanceof PlanNode<T> node) {
      return node;
    }
    throw new IllegalArgumentException("Rows cannot be implemented: use Rows.from(Source)");
  }

  /** Rows in memory, which problems call by a name. */
  static <T> PlanNode<T> listed(String name, Iterable<T> rows) {
    return new Scan<>(new IterableSource<>(name, rows));
  }

  /** These rows, validated unless they are known to be valid. */
  default PlanNode<T> checked(Plan.Validity<T> check) {
    return this instanceof Scan<T> scan && !(scan.source() instanceof ValidSource)
        ? new Checked<>(scan, check)
        : this;
  }

  /** The same, by a schema. */
  default PlanNode<T> checkedBy(RecordSchema<T> schema) {
    return checked(GeneratedSchema.of(schema));
  }

  /** The nodes whose output this one consumes. */
  List<PlanNode<?>> inputs();

  /** The scan or the call that these rows come from, if this node only checks or codes them. */
  default PlanNode<?> beginning() {
    return this instanceof Checked || this instanceof Coded ? inputs().get(0).beginning() : this;
  }

  /** A source, with a partition for each split. */
  record Scan<T>(Source<T> source) implements PlanNode<T> {
    @Override
    public List<PlanNode<?>> inputs() {
      return List.of();
    }
  }

  /** The valid rows of a source. All such nodes on one scan count as the same node. */
  record Checked<T>(Scan<T> input, Plan.Validity<T> check) implements PlanNode<T> {
    @Override
    public List<PlanNode<?>> inputs() {
      return List.of(input);
    }
  }

  /** A stage run on each partition, once the tables that it looks into are finished. */
  record Transform<I, T>(PlanNode<I> input, Stage<I, T> stage, List<Fold<?, ?>> tables)
      implements PlanNode<T> {
    @Override
    public List<PlanNode<?>> inputs() {
      return Stream.<PlanNode<?>>concat(Stream.of(input), tables.stream()).toList();
    }
  }

  /** A stage that feeds a state for each partition: see {@link Plan#fold}. */
  record Fold<I, S extends Groups>(Transform<I, S> feed, Plan.NewState<S> newState)
      implements PlanNode<S> {
    @Override
    public List<PlanNode<?>> inputs() {
      return feed.inputs();
    }
  }

  /** A stable sort. Without a codec, its rows stay in memory. */
  record Sort<T>(PlanNode<T> input, Plan.Order<T> order, @Nullable Codec<T> codec)
      implements PlanNode<T> {
    @Override
    public List<PlanNode<?>> inputs() {
      return List.of(input);
    }
  }

  /** The partitions of one input, then those of another. */
  record Union<T>(PlanNode<T> first, PlanNode<T> second) implements PlanNode<T> {
    @Override
    public List<PlanNode<?>> inputs() {
      return List.of(first, second);
    }
  }

  /** The first rows. Problems and failures past the last of them do not count. */
  record Limit<T>(PlanNode<T> input, long count) implements PlanNode<T> {
    @Override
    public List<PlanNode<?>> inputs() {
      return List.of(input);
    }
  }

  /** The same rows, with the codec by which they can leave the machine that makes them. */
  record Coded<T>(PlanNode<T> input, Codec<T> codec) implements PlanNode<T> {
    @Override
    public List<PlanNode<?>> inputs() {
      return List.of(input);
    }
  }

  /**
   * The same rows, as what a call of a descriptor's method returned.
   *
   * @param method its place among the outline's methods
   * @param sources the rows of each of its parameters that has any
   * @param cells gives a row's cells with their names, unless release 0.1.0 compiled the method
   */
  record Call<T>(
      PlanNode<T> input,
      Outline outline,
      int method,
      List<PlanNode<?>> sources,
      @Nullable BiConsumer<T, BiConsumer<String, @Nullable Object>> cells)
      implements PlanNode<T> {
    @Override
    public List<PlanNode<?>> inputs() {
      return List.of(input);
    }
  }

  /** The same rows, in batches that know their {@link Batch#index}. */
  record Numbered<T>(PlanNode<T> input) implements PlanNode<T> {
    @Override
    public List<PlanNode<?>> inputs() {
      return List.of(input);
    }
  }
}

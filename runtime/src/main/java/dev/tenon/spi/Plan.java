package dev.tenon.spi;

import dev.tenon.Engine;
import dev.tenon.Outline;
import dev.tenon.Rows;
import dev.tenon.internal.plan.PlanNode;
import dev.tenon.spi.fold.Groups;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The operators from which generated code builds a {@link Rows}. Building reads nothing.
 *
 * <p>Each operator yields an ordered list of partitions. One with several consumers runs once.
 */
public final class Plan {
  private Plan() {}

  /** A check that can be sent to another machine. */
  @FunctionalInterface
  public interface Validity<T> extends Check<T>, Serializable {}

  /** A sort's order, which can be sent to another machine. */
  @FunctionalInterface
  public interface Order<T> extends Comparator<T>, Serializable {}

  /** What makes a fold's empty state, on any machine. */
  @FunctionalInterface
  public interface NewState<S> extends Supplier<S>, Serializable {}

  /** The rows of a method's {@code List} parameter, which problems call by its name. */
  public static <T> Rows<T> named(String name, List<T> rows) {
    return PlanNode.listed(name, rows);
  }

  /** The rows, validated unless they are known to be valid. */
  public static <T> Rows<T> checked(Rows<T> rows, Validity<T> check) {
    return PlanNode.of(rows).checked(check);
  }

  /**
   * What a stage emits on each partition.
   *
   * @param tables the {@linkplain #fold folds} that it looks into, which are finished first
   */
  public static <I, T> Rows<T> transform(Rows<I> input, Stage<I, T> stage, List<Rows<?>> tables) {
    return staged(input, stage, tables);
  }

  /**
   * The state that a stage feeds: a fresh one for each partition, merged in their order. It is
   * either a table for other stages, or goes to one stage as its rows: states, each with the {@link
   * Task#firstGroup() groups} that it is to take.
   */
  public static <I, S extends Groups> Rows<S> fold(
      Rows<I> input, Stage<I, S> stage, List<Rows<?>> tables, NewState<S> newState) {
    return new PlanNode.Fold<>(staged(input, stage, tables), newState);
  }

  private static <I, T> PlanNode.Transform<I, T> staged(
      Rows<I> input, Stage<I, T> stage, List<Rows<?>> tables) {
    return new PlanNode.Transform<>(
        PlanNode.of(input),
        stage,
        tables.stream().<PlanNode.Fold<?, ?>>map(table -> (PlanNode.Fold<?, ?>) table).toList());
  }

  /** A stable sort. Without a codec, its rows stay in memory. */
  public static <T> Rows<T> sort(Rows<T> input, Order<T> order, @Nullable Codec<T> codec) {
    return new PlanNode.Sort<>(PlanNode.of(input), order, codec);
  }

  /** The rows of one input, then those of another. */
  public static <T> Rows<T> union(Rows<T> first, Rows<T> second) {
    return new PlanNode.Union<>(PlanNode.of(first), PlanNode.of(second));
  }

  /** The first rows. Problems and failures past the last of them do not count. */
  public static <T> Rows<T> limit(Rows<T> input, long count) {
    return new PlanNode.Limit<>(PlanNode.of(input), count);
  }

  /** The same rows, in batches that know their {@link Batch#index}. */
  public static <T> Rows<T> numbered(Rows<T> input) {
    return new PlanNode.Numbered<>(PlanNode.of(input));
  }

  /** The same rows, with the codec by which they can leave the machine that makes them. */
  public static <T> Rows<T> coded(Rows<T> input, Codec<T> codec) {
    return new PlanNode.Coded<>(PlanNode.of(input), codec);
  }

  /**
   * The same rows, as what a call of a descriptor's method returned.
   *
   * @param method its place among the outline's methods
   * @param sources the rows of each of its parameters that has any
   */
  public static <T> Rows<T> call(
      Rows<T> result, Outline outline, int method, List<Rows<?>> sources) {
    return call(result, outline, method, sources, null);
  }

  /** The same, with what gives the name and the value of each of a row's cells, to be shown. */
  public static <T> Rows<T> call(
      Rows<T> result,
      Outline outline,
      int method,
      List<Rows<?>> sources,
      @Nullable BiConsumer<T, BiConsumer<String, @Nullable Object>> cells) {
    return new PlanNode.Call<>(
        PlanNode.of(result),
        outline,
        method,
        sources.stream().<PlanNode<?>>map(PlanNode::of).toList(),
        cells);
  }

  /** Runs a method that returns a {@code List}, on the caller's thread. */
  public static <T> List<T> runHere(Rows<T> rows) {
    return Engine.local().threads(1).toList(rows);
  }
}

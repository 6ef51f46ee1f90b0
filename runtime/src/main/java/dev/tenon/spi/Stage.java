package dev.tenon.spi;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A generated loop over the rows of one partition: all that an engine knows of the steps.
 *
 * <p>A stage holds only the method's plain parameters. Whatever changes lives in the {@link Task},
 * so one instance serves every partition, on any thread or machine.
 *
 * @param <I> the rows it takes
 * @param <O> the rows it emits or, under {@link Plan#fold}, the state it feeds
 */
public interface Stage<I, O> extends Serializable {
  /** Runs the steps on a batch. */
  void run(Batch<I> batch, Task<O> task);

  /** The numbers of the steps that do work in it, in its method's outline. */
  default int[] steps() {
    return new int[0];
  }

  /**
   * The check by which it asks {@link Task#admits} about each record, if it does. An engine may
   * then give it a source's rows unchecked, and save a pass over them.
   */
  default @Nullable Check<I> inputCheck() {
    return null;
  }

  /** How its input goes to disk or to another machine. With none, it stays in this heap. */
  default @Nullable Codec<I> inputCodec() {
    return null;
  }

  /**
   * What its first filters ask of single fields, unless {@link OnColumns#bounds} says so. A source
   * may leave out a folder whose key is outside any of these.
   */
  default List<Bound> sourceBounds() {
    return List.of();
  }

  /** The parameters that need a codec to go to another machine, as they may not be serializable. */
  default List<Parameter<?>> codedParameters() {
    return List.of();
  }

  /**
   * The value of a parameter, and its codec.
   *
   * @param <V> its type
   */
  record Parameter<V extends @Nullable Object>(V value, CodecOf<V> codec) {}

  /**
   * Gives a codec, on any machine.
   *
   * @param <V> the type of the values
   */
  @FunctionalInterface
  interface CodecOf<V extends @Nullable Object> extends Serializable {
    /** The codec, which need not be serializable itself. */
    Codec<V> get();
  }

  /**
   * A stage whose input record need not be built, as its schema has {@code skipUnused}.
   *
   * @param <I> the rows it takes
   * @param <O> its output
   */
  interface OnColumns<I, O> extends Stage<I, O> {
    /** The indexes of the fields that it reads. */
    int[] neededFields();

    /** Those of them that it takes from an {@link UnboxedColumn}. */
    default int[] unboxedFields() {
      return new int[0];
    }

    /** How a value of each needed field goes to disk, if it looks into tables and they all can. */
    default @Nullable List<Codec<?>> fieldCodecs() {
      return null;
    }

    /** The fields whose codes it asks {@link SelectedRows#loadKeys} for. */
    default int[] keyFields() {
      return new int[0];
    }

    /** Whether it asks {@link SelectedRows} to load each field that it reads. */
    default boolean selectsRows() {
      return false;
    }

    /**
     * What its first filters ask of single fields. A row that is outside any of these makes no
     * difference to it.
     */
    default List<Bound> bounds() {
      return List.of();
    }

    /**
     * Runs the same steps on some rows of a batch. A row's origin is {@code source} plus its line.
     */
    void run(Columns columns, int from, int to, long source, Task<O> task);
  }
}

package dev.tenon.spark.internal;

import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.rdd.PartitionPruningRDD;
import scala.Function1;

/**
 * One value for each partition, such as its rows, which is made in that partition's task and never
 * leaves it. The RDD has one element a partition: the recipe for the value.
 */
record Spread<V>(JavaRDD<Recipe<V>> recipes) {
  /** Makes the value. */
  interface Recipe<V> {
    V make(TaskScope scope);
  }

  /** Makes one value of another, in the task of the partition with this index. */
  interface Step<V, R> extends Serializable {
    R apply(V value, TaskScope scope, int index);
  }

  /** Makes one value of two. */
  interface Join<V, W, R> extends Serializable {
    R apply(V first, W second, TaskScope scope);
  }

  /** The elements of each partition of an RDD. */
  static <E> Spread<Iterator<E>> of(JavaRDD<E> data) {
    return new Spread<>(data.mapPartitions(elements -> only(unused -> elements)));
  }

  private static <V> Iterator<Recipe<V>> only(Recipe<V> recipe) {
    return List.of(recipe).iterator();
  }

  int size() {
    return recipes.getNumPartitions();
  }

  <R> Spread<R> map(Step<V, R> step) {
    return new Spread<>(
        recipes.mapPartitionsWithIndex(
            (index, one) -> {
              Recipe<V> recipe = one.next();
              return only(scope -> step.apply(recipe.make(scope), scope, index));
            },
            false));
  }

  /** With another of as many partitions. */
  <W, R> Spread<R> zip(Spread<W> other, Join<V, W, R> join) {
    return new Spread<>(
        recipes.zipPartitions(
            other.recipes,
            (these, those) -> {
              Recipe<V> first = these.next();
              Recipe<W> second = those.next();
              return only(scope -> join.apply(first.make(scope), second.make(scope), scope));
            }));
  }

  Spread<V> followedBy(Spread<V> other) {
    return new Spread<>(recipes.union(other.recipes));
  }

  /** The first partitions alone. */
  Spread<V> first(int count) {
    return count == size()
        ? this
        : new Spread<>(PartitionPruningRDD.create(recipes.rdd(), new Below(count)).toJavaRDD());
  }

  /** A Java lambda for a Scala function would not be serializable. */
  private record Below(int count) implements Function1<Object, Object>, Serializable {
    @Override
    public Object apply(Object index) {
      return (Integer) index < count;
    }
  }

  /** Makes the values, each in a scope of its own, and gives Spark what comes of them. */
  <E> JavaRDD<E> run(TaskScope.Settings settings, Step<V, Iterator<E>> step) {
    return recipes.mapPartitionsWithIndex(
        (index, one) -> {
          TaskScope scope = new TaskScope(settings);
          return step.apply(one.next().make(scope), scope, index);
        },
        false);
  }
}

package dev.tenon.internal.sink;

import dev.tenon.Sink;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Holds rows back until the run commits, then adds them to a collection. */
public record CollectionSink<T>(Collection<? super T> target) implements Sink<T> {
  @Override
  public Write<T> begin() {
    Map<Integer, List<T>> parts = Collections.synchronizedMap(new TreeMap<>());
    return new Write<>() {
      @Override
      public Writer<T> writer(int part) {
        List<T> rows = new ArrayList<>();
        parts.put(part, rows);
        return rows::add;
      }

      @Override
      public void commit() {
        parts.values().forEach(target::addAll);
      }

      @Override
      public void abort() {
        parts.clear();
      }
    };
  }
}

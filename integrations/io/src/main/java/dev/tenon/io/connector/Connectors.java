package dev.tenon.io.connector;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.io.internal.connector.LoadSink;
import dev.tenon.io.internal.connector.PartSource;
import dev.tenon.spi.GeneratedSchema;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;

/**
 * Makes sources and sinks for a store. On Spark, the driver runs them. An address is asked for only
 * where lineage is sent, and may ask the store.
 */
public final class Connectors {
  private Connectors() {}

  /** The rows of some parts, one after another. Each run asks for its parts anew. */
  public static <T> Rows<T> rows(
      RecordSchema<T> schema, Supplier<Address> address, Callable<List<Part>> parts) {
    return Rows.from(new PartSource<>(GeneratedSchema.of(schema), address, parts));
  }

  /**
   * A sink that gives every row to a loader. Until then they wait in memory, or on disk.
   *
   * @param begin makes a run's loader, before any row is read
   */
  public static <T> Sink<T> insert(
      RecordSchema<T> schema, Supplier<Address> address, Callable<Loader<T>> begin) {
    return new LoadSink<>(GeneratedSchema.of(schema), false, address, begin);
  }

  /**
   * The same with one row for each {@code @Key}: the last, in the place of the first.
   *
   * @throws TenonException if the record has no key
   */
  public static <T> Sink<T> upsert(
      RecordSchema<T> schema, Supplier<Address> address, Callable<Loader<T>> begin) {
    if (Fields.keyOf(schema).isEmpty()) {
      throw new TenonException(
          schema.name() + " cannot be upserted: put @Key on the components that identify it");
    }
    return new LoadSink<>(GeneratedSchema.of(schema), true, address, begin);
  }
}

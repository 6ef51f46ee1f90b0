package dev.tenon.io.internal.connector;

import dev.tenon.RecordSchema;
import dev.tenon.Sink;
import dev.tenon.internal.Failures;
import dev.tenon.internal.format.Addressed;
import dev.tenon.io.connector.Loader;
import dev.tenon.spi.GeneratedSchema;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;

/** A connector's loaders, as a sink. */
public record LoadSink<T>(
    GeneratedSchema<T> record,
    boolean byKey,
    Supplier<dev.tenon.io.connector.Address> address,
    Callable<Loader<T>> loaders)
    implements Sink<T>, Addressed {
  @Override
  public Optional<RecordSchema<T>> schema() {
    return Optional.of(record);
  }

  @Override
  public List<Address> addresses() {
    return PartSource.addressesOf(address);
  }

  @Override
  public Write<T> begin() {
    try {
      return new LoaderWrite<>(record, byKey, loaders.call());
    } catch (Exception e) {
      throw Failures.unwritable(e);
    }
  }
}

package dev.tenon.io.internal.connector;

import dev.tenon.TenonException;
import dev.tenon.internal.Failures;
import dev.tenon.internal.format.Addressed;
import dev.tenon.internal.format.ValidSource;
import dev.tenon.io.connector.Part;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.TableSplit;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;

/** The rows of a connector's parts. */
public record PartSource<T>(
    GeneratedSchema<T> schema,
    Supplier<dev.tenon.io.connector.Address> address,
    Callable<List<Part>> parts)
    implements ValidSource<T>, Addressed {
  @Override
  public List<Split<T>> splits() {
    try {
      return parts.call().stream().<Split<T>>map(part -> new OfPart<>(schema, part)).toList();
    } catch (Exception e) {
      throw Failures.unreadable("the source of " + schema.name(), e);
    }
  }

  @Override
  public List<Address> addresses() {
    return addressesOf(address);
  }

  static List<Address> addressesOf(Supplier<dev.tenon.io.connector.Address> address) {
    try {
      dev.tenon.io.connector.Address found = address.get();
      return List.of(new Address(found.system(), List.of(found.name()), ""));
    } catch (RuntimeException e) {
      throw new TenonException("cannot reach the store: " + e, e);
    }
  }

  private record OfPart<T>(GeneratedSchema<T> schema, Part part) implements TableSplit<T> {
    @Override
    public String name() {
      return part.name();
    }

    @Override
    public TableReader open(BitSet needed) throws IOException {
      return new DocumentRows(
          name(), schema, needed, part.opener().open(DocumentRows.fieldsOf(schema, needed)), true);
    }
  }
}

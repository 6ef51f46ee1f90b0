package dev.tenon.io.internal.files;

import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.internal.cluster.Cluster;
import dev.tenon.internal.format.Addressed;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes rows to one file or stream. Parts follow each other, so they must come in order. */
public final class FileSink<T> implements Cluster.Writable<T>, Addressed {
  private final RecordSchema<T> schema;
  private final Destination destination;
  private final RowEncoder.Factory<T> format;

  private final RowEncoder.@Nullable Factory<T> rowsAlone;
  private final @Nullable TaskFormat<T> inTasks;

  /** A sink that one thread writes, which on a cluster is the driver's. */
  public FileSink(RecordSchema<T> schema, Destination destination, RowEncoder.Factory<T> format) {
    this(schema, destination, format, null, null);
  }

  /**
   * A sink whose work can be shared out.
   *
   * @param rowsAlone encodes rows with nothing before them, as bytes that the format's encoder can
   *     {@linkplain RowEncoder#append append}
   * @param inTasks the format as a cluster's tasks write it
   */
  public FileSink(
      RecordSchema<T> schema,
      Destination destination,
      RowEncoder.Factory<T> format,
      RowEncoder.@Nullable Factory<T> rowsAlone,
      @Nullable TaskFormat<T> inTasks) {
    this.rowsAlone = rowsAlone;
    this.inTasks = inTasks;
    this.schema = schema;
    this.destination = destination;
    this.format = format;
  }

  @Nullable Function<T, List<Problem>> limits() {
    return format.limits();
  }

  @Override
  public List<Address> addresses() {
    return destination.addresses();
  }

  @Override
  public Optional<RecordSchema<T>> schema() {
    return Optional.of(schema);
  }

  @Override
  public Write<T> begin() {
    try {
      return writeTo(destination.opener().open());
    } catch (IOException e) {
      throw destination.unwritable(e);
    }
  }

  @Override
  public Write<T> begin(Cluster cluster) {
    URI shared = destination.shared().get();
    if (shared == null || (inTasks == null && "file".equals(shared.getScheme()))) {
      return begin();
    }
    try {
      return inTasks == null
          ? writeTo(Swap.file(cluster.files(), shared, destination.name()))
          : new FolderWrite<>(
              new SwappedFolder(cluster.files(), shared, destination.name()),
              destination.name(),
              inTasks,
              Partitioning.none(inTasks.schema()));
    } catch (IOException e) {
      throw destination.unwritable(e);
    }
  }

  private Write<T> writeTo(Destination.Staged staged) {
    Function<T, List<Problem>> limits = limits();
    return limits == null
        ? new FileWrite<>(destination, staged, format, rowsAlone)
        : new FileWrite.Limited<>(destination, staged, format, rowsAlone, limits);
  }
}

package dev.tenon.io.internal.files;

import dev.tenon.RecordSchema;
import dev.tenon.internal.cluster.Cluster;
import dev.tenon.internal.cluster.FileStore;
import dev.tenon.internal.format.Addressed;
import dev.tenon.io.connector.RemoteStore;
import dev.tenon.io.internal.remote.RemoteStores;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Optional;

/** Writes rows to a folder of {@code key=value} folders, which replaces the old one as a whole. */
final class PartitionedSink<T> implements Cluster.Writable<T>, Addressed {
  private final Partitioning<T> partitioning;
  private final Destination destination;
  private final TaskFormat<T> format;
  private final URI uri;

  PartitionedSink(Partitioning<T> partitioning, Destination destination, TaskFormat<T> format) {
    if (destination.uri() == null) {
      throw new IllegalArgumentException(
          "partitionBy writes folders, so it needs a path and not a stream");
    }
    this.partitioning = partitioning;
    this.destination = destination;
    this.format = format;
    uri = destination.uri();
    FileSink<T> unusedAsItOnlyChecks = format.sink(destination);
  }

  @Override
  public List<Address> addresses() {
    return destination.addresses();
  }

  @Override
  public Optional<RecordSchema<T>> schema() {
    return Optional.of(partitioning.schema());
  }

  @Override
  public Write<T> begin() {
    Uris.requireWritable(uri);
    RemoteStore store = RemoteStores.of(uri);
    return store == null
        ? beginIn(PathStore.INSTANCE, uri)
        : writeTo(new UploadedFolder(store, uri, destination.name()));
  }

  @Override
  public Write<T> begin(Cluster cluster) {
    URI shared = destination.shared().get();
    return shared == null ? begin() : beginIn(cluster.files(), shared);
  }

  private Write<T> beginIn(FileStore store, URI folder) {
    try {
      return writeTo(new SwappedFolder(store, folder, destination.name()));
    } catch (IOException e) {
      throw destination.unwritable(e);
    }
  }

  private Write<T> writeTo(StagedFolder folder) {
    return new FolderWrite<>(folder, destination.name(), format, partitioning);
  }
}

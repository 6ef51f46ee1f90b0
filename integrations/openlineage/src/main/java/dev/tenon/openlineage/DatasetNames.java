package dev.tenon.openlineage;

import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.internal.format.Addressed;
import dev.tenon.internal.sink.RoutingSink;
import io.openlineage.client.utils.DatasetIdentifier;
import io.openlineage.client.utils.filesystem.FilesystemDatasetUtils;
import io.openlineage.client.utils.jdbc.JdbcDatasetUtils;
import java.net.URI;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;

/** What the sources and sinks of one run are called, by OpenLineage's own rules of naming. */
final class DatasetNames {
  /** A user with a password. One alone stays, as Azure names a container so. */
  private static final Pattern LOGIN = Pattern.compile("://[^/:@]*:[^/]*@");

  private final String namespace;
  private final String job;
  private final IdentityHashMap<Object, DatasetIdentifier> named;
  private final IdentityHashMap<Object, List<Dataset>> found = new IdentityHashMap<>();
  private int sinks;

  /**
   * One dataset.
   *
   * @param list the path of the list whose elements it holds, or the empty string for whole rows
   */
  record Dataset(String namespace, String name, String list) {
    Dataset(DatasetIdentifier identifier, String list) {
      this(identifier.getNamespace(), identifier.getName(), list);
    }
  }

  DatasetNames(String namespace, String job, IdentityHashMap<Object, DatasetIdentifier> named) {
    this.namespace = namespace;
    this.job = job;
    this.named = named;
  }

  /** Sinks that have no address are {@code result}, {@code result2} and so on, by their place. */
  List<Dataset> ofSink(Sink<?> sink) {
    if (sink instanceof RoutingSink<?> routing && !named.containsKey(sink)) {
      return routing.sinks().stream().flatMap(each -> ofSink(each).stream()).distinct().toList();
    }
    return of(sink, ++sinks == 1 ? "result" : "result" + sinks);
  }

  /** A source or a sink that has no address is called by the job and its role in that. */
  List<Dataset> of(Object end, String role) {
    return found.computeIfAbsent(
        end,
        unused -> {
          DatasetIdentifier given = named.get(end);
          List<Dataset> datasets = given != null ? List.of(new Dataset(given, "")) : addressed(end);
          return datasets.isEmpty()
              ? List.of(new Dataset(namespace, job + "." + role, ""))
              : datasets;
        });
  }

  private static List<Dataset> addressed(Object end) {
    try {
      return end instanceof Addressed known
          ? known.addresses().stream().map(DatasetNames::at).toList()
          : List.of();
    } catch (TenonException metAgainByTheRun) {
      // The run must still be told of, as one that fails.
      return List.of();
    }
  }

  private static Dataset at(Addressed.Address address) {
    if (!address.name().isEmpty() && !address.system().startsWith("jdbc:")) {
      return new Dataset(
          LOGIN.matcher(address.system()).replaceFirst("://"),
          address.name().get(0),
          address.list());
    }
    return new Dataset(
        address.name().isEmpty()
            ? file(address.system())
            : JdbcDatasetUtils.getDatasetIdentifier(
                // It may add the database's name to the list.
                address.system(), new ArrayList<>(address.name()), new Properties()),
        address.list());
  }

  private static DatasetIdentifier file(String location) {
    URI uri = URI.create(LOGIN.matcher(location).replaceFirst("://"));
    // OpenLineage has no rule for a URI without a path, such as that of an entry in a jar.
    return uri.isOpaque()
        ? new DatasetIdentifier(uri.getSchemeSpecificPart(), uri.getScheme())
        : FilesystemDatasetUtils.fromLocation(uri);
  }
}

package dev.tenon.io.internal.remote;

import dev.tenon.internal.format.Versions;
import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The URLs that one run reads, each in one version. */
public final class HttpFiles {
  private final Versions run;
  private final Map<URI, RemoteFile> files = new HashMap<>();
  private @Nullable Download latest;

  private HttpFiles(Versions run) {
    this.run = run;
  }

  public static HttpFiles of(Versions run) {
    return run.first(HttpFiles.class, new HttpFiles(run));
  }

  /**
   * The file at a URL.
   *
   * @param isPacked whether its name says so, in which case the caller unpacks it
   */
  public synchronized RemoteFile at(URI url, String name, boolean isPacked) throws IOException {
    RemoteFile file = files.get(url);
    if (file == null) {
      // Or else a long list of URLs would hold a connection each, until the server tired of it.
      if (latest != null) {
        latest.finish();
      }
      file = HttpFile.open(new HttpRequests(url, name), name, isPacked);
      if (file instanceof Download download) {
        run.keep(download);
        latest = download;
      }
      files.put(url, file);
    }
    return file;
  }
}

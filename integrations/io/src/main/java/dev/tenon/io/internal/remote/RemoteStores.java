package dev.tenon.io.internal.remote;

import dev.tenon.io.connector.RemoteStore;
import java.net.URI;
import java.nio.file.spi.FileSystemProvider;
import java.util.Locale;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Who serves a URI. A {@code java.nio.file} provider always comes first. */
public final class RemoteStores {
  private RemoteStores() {}

  public static boolean isHttp(URI uri) {
    String scheme = unprovidedScheme(uri);
    return "http".equals(scheme) || "https".equals(scheme);
  }

  public static @Nullable RemoteStore of(URI uri) {
    String scheme = unprovidedScheme(uri);
    if (scheme != null) {
      // Not the thread's loader, which in a shared pool may not see the application's jars.
      for (RemoteStore store :
          ServiceLoader.load(RemoteStore.class, RemoteStore.class.getClassLoader())) {
        if (store.serves(scheme)) {
          return store;
        }
      }
    }
    return null;
  }

  private static @Nullable String unprovidedScheme(URI uri) {
    String scheme = uri.getScheme();
    return scheme == null
            || FileSystemProvider.installedProviders().stream()
                .anyMatch(provider -> provider.getScheme().equalsIgnoreCase(scheme))
        ? null
        : scheme.toLowerCase(Locale.ROOT);
  }
}

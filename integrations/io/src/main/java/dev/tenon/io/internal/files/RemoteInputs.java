package dev.tenon.io.internal.files;

import dev.tenon.TenonException;
import dev.tenon.internal.format.Versions;
import dev.tenon.io.connector.RemoteStore;
import dev.tenon.io.internal.remote.HttpFiles;
import dev.tenon.io.internal.remote.RangedFile;
import dev.tenon.io.internal.remote.ReadErrors;
import dev.tenon.io.internal.remote.RemoteFile;
import dev.tenon.io.internal.remote.Secrets;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.channels.SeekableByteChannel;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The inputs at a URL, or in a {@link RemoteStore}. */
final class RemoteInputs {
  private RemoteInputs() {}

  private record Listed(URI uri, RemoteStore.Entry entry) {}

  static List<Input> overHttp(URI url, @Nullable Glob glob, Versions versions) throws IOException {
    String name = Secrets.without(url);
    if (glob != null) {
      throw new TenonException(
          "cannot read " + name + " with a glob: HTTP cannot list a folder; give each file's URL");
    }
    return List.of(input(name, HttpFiles.of(versions).at(url, name, FileNames.isPacked(name))));
  }

  static List<Input> in(RemoteStore store, URI uri, @Nullable Glob glob, Versions versions) {
    String name = Secrets.without(uri);
    try {
      Optional<RemoteStore.Entry> file =
          Uris.endsAsFolder(uri) ? Optional.empty() : store.find(uri);
      if (file.isEmpty()) {
        return inFolder(store, Uris.asFolder(uri), name, glob, versions);
      } else if (glob != null) {
        throw FolderListing.notAFolder(name);
      }
      return List.of(input(store, new Listed(uri, file.get()), name, versions));
    } catch (IOException e) {
      throw ReadErrors.ofStore(name, e);
    }
  }

  private static List<Input> inFolder(
      RemoteStore store, URI top, String name, @Nullable Glob glob, Versions versions)
      throws IOException {
    FolderListing.Lister<Listed> lister =
        (folder, wanted) -> {
          List<RemoteStore.Entry> entries = store.list(folder.uri);
          if (entries.isEmpty() && folder.uri.equals(top)) {
            throw FolderListing.missing(name);
          }
          return entries.stream()
              .filter(entry -> wanted.test(entry.name()))
              .map(
                  entry ->
                      new FolderListing.Entry<>(
                          new Listed(Uris.of(entry, folder.uri), entry),
                          entry.name(),
                          entry.isFolder(),
                          entry.size() == 0))
              .toList();
        };
    String prefix = name.endsWith("/") ? name : name + "/";
    return FolderListing.of(
            name, new Listed(top, new RemoteStore.Entry("", true, 0, "")), lister, glob)
        .stream()
        .map(part -> input(store, part.place(), prefix + part.path(), versions).in(part.folders()))
        .toList();
  }

  private static Input input(RemoteStore store, Listed file, String name, Versions versions) {
    RemoteStore.Entry first =
        versions.first(List.of(RemoteStore.class, Uris.decoded(file.uri)), file.entry);
    return input(name, RangedFile.in(store, file.uri, first, name));
  }

  private static Input input(String name, RemoteFile file) {
    Input.Opener bytes =
        new Input.Opener() {
          @Override
          public InputStream open() throws IOException {
            return file.open();
          }

          @Override
          public OptionalLong storedSize() {
            return file.knownSize();
          }
        };
    return new Input(
        name,
        bytes,
        file instanceof RangedFile ranged && !FileNames.isPacked(name) ? new Ranged(ranged) : null);
  }

  private record Ranged(RangedFile file) implements Seekable {
    @Override
    public long size() {
      return file.size();
    }

    @Override
    public SeekableByteChannel channel() {
      return file.channel();
    }

    @Override
    public boolean suitsPiecesOfText() {
      return false;
    }
  }
}

package dev.tenon.io.internal.files;

import dev.tenon.internal.Cleanup;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/**
 * A hidden file or folder that a write needs until it ends. It goes when the JVM shuts down, and if
 * that is killed, with the next write to its folder. A lock on an empty file beside it shows other
 * processes that it is in use.
 */
public final class Temporary implements Closeable {
  /**
   * In a folder, what holds an earlier output for a moment. Such a folder is never cleared away.
   */
  static final String EARLIER_OUTPUT = "old";

  private static final String PREFIX = ".tenon-";
  private static final String LOCK = ".lock";

  /**
   * A process must not try its own locks, as closing any channel to a file drops them all. This is
   * the same for every class loader, and differs where a container gives each process the same
   * number.
   */
  private static final String OWN =
      PREFIX
          + ProcessHandle.current().pid()
          + "."
          + ProcessHandle.current().info().startInstant().map(Instant::toEpochMilli).orElse(0L)
          + "-";

  /** A folder with more entries is not listed for every write. */
  private static final int MANY_ENTRIES = 1000;

  private static final Duration BETWEEN_LONG_SWEEPS = Duration.ofMinutes(1);
  private static final Map<Path, Long> LONG_SWEEPS = new ConcurrentHashMap<>();

  private final Path path;
  private final @Nullable FileChannel lock;

  private Temporary(Path path, @Nullable FileChannel lock) {
    this.path = path;
    this.lock = lock;
  }

  /** A new name in a folder, where the caller is to make the file. */
  public static Temporary in(Path folder) throws IOException {
    if (!PathVersion.isLocal(folder)) {
      return new Temporary(newPath(folder), null);
    }
    sweep(folder);
    while (true) {
      Path path = newPath(folder);
      FileChannel lock =
          FileChannel.open(lockOf(path), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
      Temporary made = new Temporary(path, lock);
      ExitCleanup.add(made);
      try {
        // Another process may have come upon it before it was locked.
        if (lock.tryLock() != null && Files.exists(lockOf(path))) {
          return made;
        }
      } catch (IOException noLocksHere) {
        // With no lock file, nobody takes it for a leftover.
        Files.deleteIfExists(lockOf(path));
        return made;
      }
      made.close();
    }
  }

  /** A new, empty file in {@code java.io.tmpdir}, which only its owner can read. */
  public static Temporary inSystemFolder() throws IOException {
    Path folder = Path.of(System.getProperty("java.io.tmpdir"));
    Temporary made = in(folder);
    Cleanup.onFailure(
        () -> Files.move(Files.createTempFile(folder, PREFIX, null), made.path), made::close);
    return made;
  }

  private static Path newPath(Path folder) {
    return folder.resolve(OWN + UUID.randomUUID() + ".tmp");
  }

  private static Path lockOf(Path path) {
    return path.resolveSibling(String.valueOf(path.getFileName()).replaceFirst("\\.tmp$", LOCK));
  }

  public Path path() {
    return path;
  }

  /** Whether its folder takes two names that differ only in case for one. */
  boolean ignoresCase() {
    return lock != null
        && Files.exists(
            path.resolveSibling(
                String.valueOf(lockOf(path).getFileName()).toUpperCase(Locale.ROOT)));
  }

  /** Deletes it, if it is still there. */
  @Override
  public void close() throws IOException {
    try (lock) {
      delete(path);
    } finally {
      if (lock != null) {
        ExitCleanup.remove(this);
        Files.deleteIfExists(lockOf(path));
      }
    }
  }

  /**
   * Has the JVM delete it last of all, as a shutdown hook of the program's may be waiting for the
   * run.
   */
  void deleteOnExit() {
    lockOf(path).toFile().deleteOnExit();
    path.toFile().deleteOnExit();
    if (Files.isDirectory(path) && !holdsEarlierOutput(path)) {
      try (Stream<Path> inside = Files.walk(path)) {
        inside.forEach(each -> each.toFile().deleteOnExit());
      } catch (IOException | UncheckedIOException e) {
        // The JVM is ending, and there is nobody to tell.
      }
    }
  }

  private static boolean holdsEarlierOutput(Path path) {
    return Files.exists(path.resolve(EARLIER_OUTPUT));
  }

  private static void delete(Path path) throws IOException {
    if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      Files.deleteIfExists(path);
    } else if (!holdsEarlierOutput(path)) {
      PathUtils.deleteDirectory(path);
    }
  }

  private static void sweep(Path folder) {
    long now = System.nanoTime();
    LONG_SWEEPS.values().removeIf(last -> now - last > BETWEEN_LONG_SWEEPS.toNanos());
    if (LONG_SWEEPS.containsKey(folder)) {
      return;
    }
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      int count = 0;
      for (Path entry : entries) {
        String name = String.valueOf(entry.getFileName());
        if (name.startsWith(PREFIX) && name.endsWith(LOCK) && !name.startsWith(OWN)) {
          deleteIfAbandoned(
              entry, folder.resolve(name.substring(0, name.length() - LOCK.length()) + ".tmp"));
        }
        count++;
      }
      if (count > MANY_ENTRIES) {
        LONG_SWEEPS.put(folder, now);
      }
    } catch (IOException | DirectoryIteratorException e) {
      // One may be allowed to write in a folder, and not to list it.
    }
  }

  /** One thread at a time, as a second channel to the lock would drop it. */
  private static synchronized void deleteIfAbandoned(Path lock, Path leftover) {
    if (!Files.isRegularFile(lock, LinkOption.NOFOLLOW_LINKS)) {
      return;
    }
    try (FileChannel channel =
        FileChannel.open(lock, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
      if (channel.tryLock() != null) {
        delete(leftover);
        Files.deleteIfExists(lock);
      }
    } catch (IOException | OverlappingFileLockException e) {
      // It is another user's, or somebody else is clearing it away.
    }
  }
}

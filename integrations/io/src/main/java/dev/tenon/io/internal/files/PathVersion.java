package dev.tenon.io.internal.files;

import java.io.FileNotFoundException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * What tells one version of a file from the next.
 *
 * @param key the file system's own identity of the file, if it has one
 * @param ends a checksum of its first and last bytes, by which a file that has only grown is known
 */
record PathVersion(@Nullable Object key, long size, FileTime modified, long ends) {
  private static final int END_BYTES = 1 << 12;
  private static final int MOST_LOOKS = 25;
  private static final long NANOS_BETWEEN_LOOKS = 10_000_000;

  static PathVersion of(Path path) throws IOException {
    BasicFileAttributes now = Files.readAttributes(path, BasicFileAttributes.class);
    return new PathVersion(
        now.fileKey(), now.size(), now.lastModifiedTime(), ends(path, now.size()));
  }

  static boolean isLocal(Path path) {
    return path.getFileSystem().equals(FileSystems.getDefault());
  }

  private static long ends(Path path, long size) throws IOException {
    CRC32 checksum = new CRC32();
    if (isLocal(path) && Files.isReadable(path)) {
      try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
        byte[] bytes = new byte[(int) Math.min(END_BYTES, size)];
        for (long offset : List.of(0L, size - bytes.length)) {
          file.seek(offset);
          checksum.update(bytes, 0, Math.max(0, file.read(bytes)));
        }
      }
    }
    return checksum.getValue();
  }

  Pinned at(Path path) {
    return new AtPath(path, this);
  }

  private record AtPath(Path path, PathVersion version) implements Pinned {
    @Override
    public String name() {
      return path.toString();
    }

    @Override
    public long size() {
      return version.size;
    }

    @Override
    public State state() throws IOException {
      try {
        BasicFileAttributes now = settledAttributes();
        if (!Objects.equals(now.fileKey(), version.key)) {
          return State.REPLACED;
        }
        boolean intact =
            now.size() == version.size
                ? now.lastModifiedTime().equals(version.modified)
                : now.size() > version.size
                    && isLocal()
                    && ends(path, version.size) == version.ends;
        return intact ? State.INTACT : State.CHANGED;
      } catch (NoSuchFileException | FileNotFoundException e) {
        return State.REPLACED;
      }
    }

    /** An append sets the time before the size, and in between looks like a change in place. */
    private BasicFileAttributes settledAttributes() throws IOException {
      for (int looks = 1; ; looks++) {
        BasicFileAttributes now = Files.readAttributes(path, BasicFileAttributes.class);
        if (looks == MOST_LOOKS
            || !isLocal()
            || !Objects.equals(now.fileKey(), version.key)
            || now.size() != version.size
            || now.lastModifiedTime().equals(version.modified)) {
          return now;
        }
        LockSupport.parkNanos(NANOS_BETWEEN_LOOKS);
      }
    }

    @Override
    public boolean isLocal() {
      return PathVersion.isLocal(path);
    }

    @Override
    public SeekableByteChannel unchecked() throws IOException {
      return Files.newByteChannel(path);
    }

    /**
     * Another file system may fetch a whole file to give a channel, where a stream needs only a
     * buffer.
     */
    @Override
    public InputStream open() throws IOException {
      if (isLocal()) {
        return Pinned.super.open();
      }
      return new FilterInputStream(Files.newInputStream(path)) {
        @Override
        public void close() throws IOException {
          super.close();
          if (state() != State.INTACT) {
            throw changed();
          }
        }
      };
    }
  }
}

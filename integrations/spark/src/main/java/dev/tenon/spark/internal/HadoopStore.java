package dev.tenon.spark.internal;

import dev.tenon.TenonException;
import dev.tenon.internal.cluster.FileStore;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.fs.CommonPathCapabilities;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.MultipartUploader;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.UnsupportedFileSystemException;
import org.apache.hadoop.util.functional.FutureIO;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;

/** Files in any of Hadoop's file systems, with the session's settings. */
record HadoopStore(Broadcast<SerializableConfiguration> settings) implements FileStore {
  private FileSystem systemOf(URI uri) throws IOException {
    FileSystem system;
    try {
      system = new Path(uri).getFileSystem(settings.value().value());
    } catch (UnsupportedFileSystemException e) {
      throw unserved(uri, e);
    } catch (RuntimeException e) {
      // Hadoop's defaults name classes that it does not ship.
      throw e.getCause() instanceof ClassNotFoundException ? unserved(uri, e) : e;
    }
    // That one keeps a checksum beside each file, and then refuses a file that is edited.
    return system instanceof LocalFileSystem local ? local.getRaw() : system;
  }

  private static TenonException unserved(URI uri, Exception cause) {
    String scheme = String.valueOf(uri.getScheme());
    return new TenonException(
        ("Spark opens files through Hadoop, which has no file system for " + scheme + ": here; ")
            + (scheme.matches("s3a?")
                ? "add hadoop-aws to Spark's jars, and write s3a:, which both engines take"
                : "add one to Spark's jars"),
        cause);
  }

  @Override
  public URI absolute(URI uri) throws IOException {
    return systemOf(uri).makeQualified(new Path(uri)).toUri();
  }

  @Override
  public Optional<Entry> find(URI uri) throws IOException {
    try {
      return Optional.of(entry(systemOf(uri).getFileStatus(new Path(uri))));
    } catch (FileNotFoundException e) {
      return Optional.empty();
    }
  }

  @Override
  public List<Entry> list(URI folder) throws IOException {
    return Stream.of(systemOf(folder).listStatus(new Path(folder)))
        .map(HadoopStore::entry)
        .toList();
  }

  private static Entry entry(FileStatus status) {
    Path path = status.getPath();
    return new Entry(
        path.toUri(),
        path.getName(),
        status.getLen(),
        status.isDirectory(),
        status.getModificationTime());
  }

  @Override
  public SeekableByteChannel read(URI file) throws IOException {
    FileSystem system = systemOf(file);
    return new Reading(system, new Path(file), system.open(new Path(file)));
  }

  @Override
  public OutputStream create(URI file) throws IOException {
    return systemOf(file).create(new Path(file));
  }

  @Override
  public void move(URI from, URI to) throws IOException {
    FileSystem system = systemOf(from);
    Path target = new Path(to);
    // Hadoop would move it into a folder that is there already.
    boolean isTaken = system.exists(target);
    if (isTaken && system.getFileStatus(new Path(from)).isDirectory() && !holdsFile(to)) {
      // SeaweedFS, for one, still shows a folder for a while after its last file has gone.
      for (Entry entry : list(from)) {
        move(entry.uri(), new Path(target, "./" + entry.name()).toUri());
      }
      delete(from);
    } else if (isTaken
        || !system.mkdirs(target.getParent())
        || !system.rename(new Path(from), target)) {
      throw new IOException("cannot move " + from + " to " + to);
    }
  }

  private boolean holdsFile(URI place) throws IOException {
    try {
      for (Entry entry : list(place)) {
        if (!entry.isFolder() || holdsFile(entry.uri())) {
          return true;
        }
      }
      return false;
    } catch (FileNotFoundException goneMeanwhile) {
      return false;
    }
  }

  @Override
  public void delete(URI uri) throws IOException {
    FileSystem system = systemOf(uri);
    abortUploads(system, system.makeQualified(new Path(uri)));
    if (!system.delete(new Path(uri), true) && system.exists(new Path(uri))) {
      throw new IOException("cannot delete " + uri);
    }
  }

  /** On S3, a task that dies within a large part leaves an upload that no listing shows. */
  private static void abortUploads(FileSystem system, Path folder) throws IOException {
    if (system.hasPathCapability(folder, CommonPathCapabilities.FS_MULTIPART_UPLOADER)) {
      try (MultipartUploader uploads = system.createMultipartUploader(folder).build()) {
        FutureIO.awaitFuture(uploads.abortUploadsUnderPath(folder));
      } catch (IOException e) {
        // It takes a right of its own, which writing does not need.
        System.getLogger("dev.tenon")
            .log(System.Logger.Level.WARNING, "cannot abort the uploads in " + folder, e);
      }
    }
  }

  private static final class Reading implements SeekableByteChannel {
    private final FileSystem system;
    private final Path path;
    private final FSDataInputStream in;
    private boolean open = true;

    Reading(FileSystem system, Path path, FSDataInputStream in) {
      this.system = system;
      this.path = path;
      this.in = in;
    }

    @Override
    public int read(ByteBuffer into) throws IOException {
      if (!into.hasArray()) {
        ByteBuffer copy = ByteBuffer.allocate(into.remaining());
        int count = read(copy);
        into.put(copy.flip());
        return count;
      }
      int count = in.read(into.array(), into.arrayOffset() + into.position(), into.remaining());
      into.position(into.position() + Math.max(0, count));
      return count;
    }

    @Override
    public long position() throws IOException {
      return in.getPos();
    }

    @Override
    public SeekableByteChannel position(long position) throws IOException {
      in.seek(position);
      return this;
    }

    @Override
    public long size() throws IOException {
      return system.getFileStatus(path).getLen();
    }

    @Override
    public int write(ByteBuffer from) {
      throw new NonWritableChannelException();
    }

    @Override
    public SeekableByteChannel truncate(long size) {
      throw new NonWritableChannelException();
    }

    @Override
    public boolean isOpen() {
      return open;
    }

    @Override
    public void close() throws IOException {
      open = false;
      in.close();
    }
  }
}

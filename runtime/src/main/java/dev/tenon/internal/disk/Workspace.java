package dev.tenon.internal.disk;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** One run's memory budget and temporary files. Thread-safe. */
public final class Workspace implements AutoCloseable {
  private static final int SMALLEST_BLOCK = 256;
  private static final int LARGEST_BLOCK = 1 << 16;

  private final long limit;
  private final int threads;
  private final @Nullable Path folder;
  private final @Nullable Workspace whole;
  private final AtomicLong used;
  private final List<Lease> leases = new ArrayList<>();
  private final List<SpillFile> files = new ArrayList<>();
  private boolean closed;

  /** With no folder, files go to the system's temporary one. */
  public Workspace(long limit, int threads, @Nullable Path folder) {
    this(limit, threads, folder, null);
  }

  private Workspace(long limit, int threads, @Nullable Path folder, @Nullable Workspace whole) {
    this.limit = limit;
    this.threads = threads;
    this.folder = folder;
    this.whole = whole;
    used = whole == null ? new AtomicLong() : whole.used;
  }

  /** One with the same budget, whose files and leases can be given back before the run ends. */
  public Workspace part() {
    return new Workspace(limit, threads, folder, this);
  }

  /** A part of the budget, for one holder of rows. */
  public final class Lease {
    private final AtomicLong own = new AtomicLong();

    /**
     * Notes a change in what is held, and says whether it may stay. A holder may always keep a
     * small share, so that one that comes late still gets on.
     */
    public boolean grow(long bytes) {
      long held = own.addAndGet(bytes);
      return used.addAndGet(bytes) <= limit || held <= smallShare();
    }

    /** The same, given all that is held. */
    public boolean resize(long bytes) {
      return grow(bytes - own.get());
    }

    public long held() {
      return own.get();
    }

    public void release() {
      used.addAndGet(-own.getAndSet(0));
    }
  }

  public synchronized Lease lease() {
    Lease lease = new Lease();
    if (whole != null) {
      leases.add(lease);
    }
    return lease;
  }

  public long limit() {
    return limit;
  }

  public int threads() {
    return threads;
  }

  /** What each thread may hold without asking. */
  public long smallShare() {
    return limit / 16 / threads;
  }

  /** How much is written or read at once. */
  public int blockBytes() {
    return (int) Math.max(SMALLEST_BLOCK, Math.min(LARGEST_BLOCK, limit / 1024));
  }

  public synchronized SpillFile newFile() {
    if (closed) {
      throw new CancellationException("the run has ended");
    }
    SpillFile file = whole != null ? whole.newFile() : create();
    files.removeIf(SpillFile::isClosed);
    files.add(file);
    return file;
  }

  private SpillFile create() {
    SpillFile file =
        SpillFile.in(folder != null ? folder : Path.of(System.getProperty("java.io.tmpdir")));
    if (files.isEmpty()) {
      System.getLogger("dev.tenon")
          .log(
              System.Logger.Level.DEBUG,
              "A run has outgrown its " + limit + " bytes, and goes on on disk");
    }
    return file;
  }

  @Override
  public synchronized void close() {
    closed = true;
    files.forEach(SpillFile::close);
    leases.forEach(Lease::release);
  }
}

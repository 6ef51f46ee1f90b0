package dev.tenon.excel.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.poi.openxml4j.util.ZipEntrySource;
import org.jspecify.annotations.Nullable;

/**
 * A workbook's zip file, held to one reader's limits.
 *
 * <p>POI's own limits are shared by the whole JVM, and refuse honest sheets that pack well.
 */
final class Archive implements ZipEntrySource {
  /** POI holds the parts that list other parts as trees in memory. */
  private static final int MAX_INDEX_BYTES = 4 << 20;

  /** Properties, and each sheet's links and drawings, which POI would parse and might refuse. */
  private static final Pattern UNNEEDED = Pattern.compile("(?i)docProps/.*|[^/]+/[^/]+/_rels/.*");

  private final ZipFile zip;
  private boolean closed;

  private Archive(ZipFile zip) {
    this.zip = zip;
  }

  static Archive open(SeekableByteChannel bytes, long maxUnpackedSize) throws IOException {
    ZipFile zip = asZip(bytes);
    long room = maxUnpackedSize;
    for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
      room -= entry.getSize();
      if (room < 0) {
        throw Unreadable.tooLarge(maxUnpackedSize);
      }
    }
    return new Archive(zip);
  }

  private static ZipFile asZip(SeekableByteChannel bytes) throws IOException {
    try {
      return ZipFile.builder().setSeekableByteChannel(bytes).get();
    } catch (IOException e) {
      throw new Unreadable(
          "it is not an xlsx workbook, or it is cut short; for separated text, use Csv", e);
    }
  }

  @Override
  public Enumeration<ZipArchiveEntry> getEntries() {
    List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
    entries.removeIf(entry -> UNNEEDED.matcher(entry.getName()).matches());
    return Collections.enumeration(entries);
  }

  @Override
  public @Nullable ZipArchiveEntry getEntry(String name) {
    // Names of parts are the same in any case.
    return Collections.list(getEntries()).stream()
        .filter(entry -> entry.getName().equalsIgnoreCase(name))
        .findFirst()
        .orElse(null);
  }

  /** A part that POI is not shown, or null if there is none. */
  @Nullable InputStream open(String name) throws IOException {
    ZipArchiveEntry entry = zip.getEntry(name);
    return entry == null ? null : checked(entry);
  }

  @Override
  public InputStream getInputStream(ZipArchiveEntry entry) throws IOException {
    String name = entry.getName();
    if ((name.endsWith(".rels") || name.startsWith("[")) && entry.getSize() > MAX_INDEX_BYTES) {
      throw new Unreadable(name + " is over the limit of " + MAX_INDEX_BYTES + " bytes");
    }
    return checked(entry);
  }

  private InputStream checked(ZipArchiveEntry entry) throws IOException {
    return new AsDeclared(entry, new CheckedInputStream(zip.getInputStream(entry), new CRC32()));
  }

  @Override
  public void close() throws IOException {
    closed = true;
    zip.close();
  }

  @Override
  public boolean isClosed() {
    return closed;
  }

  /** Holds a part to the size and the checksum that the index gives it. */
  private static final class AsDeclared extends ProxyInputStream {
    private final ZipArchiveEntry entry;
    private final CheckedInputStream checked;
    private long count;

    AsDeclared(ZipArchiveEntry entry, CheckedInputStream checked) {
      super(checked);
      this.entry = entry;
      this.checked = checked;
    }

    @Override
    protected void afterRead(int bytes) throws IOException {
      count += Math.max(0, bytes);
      if (count > entry.getSize()) {
        throw Unreadable.damaged(entry.getName() + " unpacks to more than its stated size");
      }
      if (bytes < 0 && checked.getChecksum().getValue() != entry.getCrc()) {
        throw Unreadable.damaged(entry.getName() + " fails its checksum");
      }
    }
  }
}

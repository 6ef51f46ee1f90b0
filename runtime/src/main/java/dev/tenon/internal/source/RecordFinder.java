package dev.tenon.internal.source;

import dev.tenon.internal.codec.ByteDecoder;
import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.internal.disk.SpillFile;
import dev.tenon.internal.format.RejectsLayout;
import dev.tenon.internal.format.Rereadable;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds records in one input. Bad rows mostly come in its order, and one pass then finds them all.
 * Once they do not, as after a sort, a second pass keeps the records on disk, to be found in any
 * order.
 */
final class RecordFinder {
  private static final int BLOCK_BYTES = 1 << 13;

  private final Rereadable input;
  private final Supplier<SpillFile> disk;

  /** By their last position. */
  private final TreeMap<Long, SpillFile.Block> kept = new TreeMap<>();

  private ByteEncoder unwritten = new ByteEncoder();
  private Rereadable.@Nullable Cursor cursor;
  private @Nullable RejectsLayout layout;
  private Rereadable.@Nullable Raw last;
  private long reached;
  private boolean keeps;

  RecordFinder(Rereadable input, Supplier<SpillFile> disk) {
    this.input = input;
    this.disk = disk;
  }

  RawRecords.@Nullable Found find(long position) throws IOException {
    if (last == null || last.position() != position) {
      if (!keeps && reached > 0 && (position <= reached || cursor == null)) {
        close();
        keeps = true;
        reached = 0;
      }
      last = position <= reached ? amongKept(position) : ahead(position);
    }
    return last == null || last.position() != position || layout == null
        ? null
        : new RawRecords.Found(last.text(), layout);
  }

  private Rereadable.@Nullable Raw ahead(long position) throws IOException {
    Rereadable.Cursor open = cursor == null ? input.reread() : cursor;
    cursor = open;
    layout = layout == null ? open.layout() : layout;
    Rereadable.Raw next;
    do {
      next = open.from(keeps ? reached + 1 : position);
      if (next != null) {
        reached = next.position();
        keep(next);
      }
    } while (next != null && reached < position);
    return next;
  }

  private void keep(Rereadable.Raw record) {
    if (keeps) {
      unwritten.putLong(record.position());
      unwritten.putString(record.text());
      if (unwritten.size() >= BLOCK_BYTES) {
        write();
      }
    }
  }

  private void write() {
    if (unwritten.size() > 0) {
      kept.put(reached, disk.get().append(unwritten.take()));
    }
  }

  private Rereadable.@Nullable Raw amongKept(long position) {
    if (kept.ceilingKey(position) == null) {
      write();
    }
    Map.Entry<Long, SpillFile.Block> block = kept.ceilingEntry(position);
    for (ByteDecoder in = block == null ? null : block.getValue().read();
        in != null && in.hasMore(); ) {
      Rereadable.Raw next = new Rereadable.Raw(in.getLong(), in.getString());
      if (next.position() >= position) {
        return next;
      }
    }
    return null;
  }

  /** Lets go of its file and its memory, until it is asked again. */
  void rest() {
    close();
    write();
    unwritten = new ByteEncoder();
    last = null;
  }

  void close() {
    try {
      if (cursor != null) {
        cursor.close();
      }
    } catch (IOException e) {
      // It was only read.
    }
    cursor = null;
  }
}

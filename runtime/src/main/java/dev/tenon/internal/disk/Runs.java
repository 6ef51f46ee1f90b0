package dev.tenon.internal.disk;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.codec.ByteDecoder;
import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.spi.Codec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Sorted runs of values on disk, and their merge. Ties go to the earlier run. Each value must write
 * a byte at least.
 */
public final class Runs<T> {
  private static final int MOST_MERGED = 256;

  private final Workspace workspace;
  private final Codec<T> codec;
  private final Comparator<T> order;
  private List<Run> runs = new ArrayList<>();
  private @Nullable SpillFile file;
  private long bytes;
  private int largestBlock;

  /** Blocks that follow one another in a file. */
  private record Run(SpillFile file, long offset, List<Integer> lengths) {}

  public Runs(Workspace workspace, Codec<T> codec, Comparator<T> order) {
    this.workspace = workspace;
    this.codec = codec;
    this.order = order;
  }

  public boolean isEmpty() {
    return runs.isEmpty();
  }

  /** How many bytes have been added. */
  public long bytes() {
    return bytes;
  }

  public void add(Iterator<T> sorted) {
    ByteEncoder out = new ByteEncoder();
    Run run = null;
    while (sorted.hasNext()) {
      codec.write(sorted.next(), out);
      if (out.size() >= workspace.blockBytes() || !sorted.hasNext()) {
        file = file == null ? workspace.newFile() : file;
        SpillFile.Block block = file.append(out.take());
        if (run == null) {
          run = new Run(file, block.offset(), new ArrayList<>());
          runs.add(run);
        }
        run.lengths.add(block.length());
        bytes += block.length();
        largestBlock = Math.max(largestBlock, block.length());
      }
    }
  }

  /** Takes over the runs of later values. */
  public void addAll(Runs<T> later) {
    runs.addAll(later.runs);
    bytes += later.bytes;
    largestBlock = Math.max(largestBlock, later.largestBlock);
  }

  /**
   * All the values in order. Runs that are too many to be read at once are first merged into fewer.
   */
  public Iterator<T> merged() {
    while (runs.size() > mostAtOnce()) {
      List<Run> old = runs;
      int each = mostAtOnce();
      long added = bytes;
      runs = new ArrayList<>();
      file = null;
      for (int from = 0; from < old.size(); from += each) {
        add(new Merge(old.subList(from, Math.min(old.size(), from + each))));
      }
      bytes = added;
      old.forEach(run -> run.file.close());
    }
    return new Merge(runs);
  }

  /** Each run that is read holds a block, and a value that may be as large. */
  private int mostAtOnce() {
    return (int)
        Math.max(2, Math.min(MOST_MERGED, workspace.limit() / 4 / Math.max(1, largestBlock)));
  }

  public void close() {
    runs.forEach(run -> run.file.close());
    runs.clear();
  }

  private final class Cursor implements Comparable<Cursor> {
    private final Run run;
    private final int rank;
    private int blocksRead;
    private long offset;
    private ByteDecoder block;
    private T value;

    Cursor(Run run, int rank) {
      this.run = run;
      this.rank = rank;
      offset = run.offset;
      block = nextBlock();
      value = codec.read(block);
    }

    private ByteDecoder nextBlock() {
      int length = run.lengths.get(blocksRead++);
      offset += length;
      return run.file.read(offset - length, length);
    }

    boolean advance() {
      if (!block.hasMore()) {
        if (blocksRead == run.lengths.size()) {
          return false;
        }
        block = nextBlock();
      }
      value = codec.read(block);
      return true;
    }

    @Override
    public int compareTo(Cursor other) {
      int byValue = order.compare(value, other.value);
      return byValue != 0 ? byValue : Integer.compare(rank, other.rank);
    }
  }

  private final class Merge implements Iterator<T> {
    private final PriorityQueue<Cursor> waiting = new PriorityQueue<>();
    private @Nullable Cursor least;

    Merge(List<Run> some) {
      some.forEach(run -> waiting.add(new Cursor(run, waiting.size())));
      least = waiting.poll();
    }

    @Override
    public boolean hasNext() {
      return least != null;
    }

    @Override
    public T next() {
      Cursor cursor = requireNonNull(least);
      T value = cursor.value;
      if (!cursor.advance()) {
        least = waiting.poll();
      } else if (!waiting.isEmpty() && cursor.compareTo(waiting.element()) > 0) {
        least = waiting.remove();
        waiting.add(cursor);
      }
      return value;
    }
  }
}

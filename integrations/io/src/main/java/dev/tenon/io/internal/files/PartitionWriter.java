package dev.tenon.io.internal.files;

import dev.tenon.Sink;
import dev.tenon.internal.Interrupts;
import dev.tenon.internal.format.Load;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Sorts rows by their folders, on disk if need be, so that only one file is ever open. Within a
 * folder they keep their order.
 */
final class PartitionWriter<T> implements Sink.Writer<T> {
  private final Function<T, List<String>> foldersOf;
  private final Opener<T> files;
  private final Load.SortedBuffer<Keyed<T>> rows;
  private final Map<List<String>, Integer> numbers = new HashMap<>();
  private final List<List<String>> folders = new ArrayList<>();

  interface Opener<T> {
    /** Starts the file in some folders. Closing its writer finishes it. */
    Sink.Writer<T> open(List<String> folders) throws IOException;
  }

  private record Keyed<T>(int folder, T row) {}

  private record KeyedCodec<T>(Codec<T> rows) implements Codec<Keyed<T>> {
    @Override
    public void write(Keyed<T> value, Encoder out) {
      out.putLong(value.folder);
      rows.write(value.row, out);
    }

    @Override
    public Keyed<T> read(Decoder in) {
      return new Keyed<>(in.getInt(), rows.read(in));
    }
  }

  PartitionWriter(Partitioning<T> partitioning, Load.Buffers buffers, Opener<T> files) {
    this.files = files;
    foldersOf = partitioning.folders();
    rows =
        buffers.buffer(
            new KeyedCodec<>(partitioning.schema().codec()),
            Comparator.comparingInt(Keyed::folder));
  }

  @Override
  public void write(T row) {
    List<String> own = foldersOf.apply(row);
    int number = numbers.computeIfAbsent(own, unused -> folders.size());
    if (number == folders.size()) {
      folders.add(own);
    }
    rows.add(new Keyed<>(number, row));
  }

  /** Writes the files. */
  @Override
  public void close() throws IOException {
    try {
      Iterator<Keyed<T>> sorted = rows.sorted();
      for (Keyed<T> next = sorted.hasNext() ? sorted.next() : null; next != null; ) {
        Interrupts.throwIfInterrupted();
        int folder = next.folder;
        try (Sink.Writer<T> file = files.open(folders.get(folder))) {
          for (;
              next != null && next.folder == folder;
              next = sorted.hasNext() ? sorted.next() : null) {
            file.write(next.row);
          }
        }
      }
    } finally {
      rows.close();
    }
  }
}

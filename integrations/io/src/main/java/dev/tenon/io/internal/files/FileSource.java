package dev.tenon.io.internal.files;

import dev.tenon.Source;
import dev.tenon.internal.cluster.Cluster;
import dev.tenon.internal.format.Addressed;
import dev.tenon.internal.format.Measurable;
import dev.tenon.internal.format.Prunable;
import dev.tenon.internal.format.Rereadable;
import dev.tenon.internal.format.ValidSource;
import dev.tenon.internal.format.Versions;
import dev.tenon.io.internal.remote.Secrets;
import dev.tenon.spi.Bound;
import dev.tenon.spi.GeneratedSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The rows of some inputs in one format.
 *
 * @param inTasks the format as tasks can read it, if they can
 * @param wanted which of the inputs a run needs
 */
record FileSource<T>(
    GeneratedSchema<T> schema,
    Inputs inputs,
    Inputs.Splitter<T> splitter,
    @Nullable TaskFormat<T> inTasks,
    Predicate<Input> wanted)
    implements ValidSource<T>, Cluster.Distributed<T>, Measurable<T>, Addressed, Prunable<T> {

  @Override
  public Source<T> within(List<Bound> bounds, boolean isRecordPlain) {
    return inTasks == null
        ? this
        : new FileSource<>(
            schema, inputs, splitter, inTasks, new FolderFilter<>(inTasks, bounds, isRecordPlain));
  }

  @Override
  public List<Address> addresses() {
    return inputs.uris().stream()
        .map(uri -> new Address(Secrets.without(uri), List.of(), ""))
        .toList();
  }

  @Override
  public OptionalLong bytes() throws IOException {
    Versions own = new Versions();
    try {
      return bytesOf(inputs.list(own));
    } finally {
      own.close();
    }
  }

  private static OptionalLong bytesOf(List<Input> listed) throws IOException {
    long all = 0;
    for (Input input : listed) {
      OptionalLong size = input.bytes().storedSize();
      if (size.isEmpty()) {
        return size;
      }
      all += size.getAsLong();
    }
    return OptionalLong.of(all);
  }

  @Override
  public List<Split<T>> splits(Versions versions, @Nullable LongConsumer onRead)
      throws IOException {
    List<Input> read = new ArrayList<>();
    for (Input input : inputs.list(versions)) {
      if (wanted.test(input)) {
        read.add(onRead == null ? input : ReadMeter.metered(input, onRead));
      } else if (onRead != null) {
        onRead.accept(input.bytes().storedSize().orElse(0));
      }
    }
    return splitsOf(read);
  }

  private List<Split<T>> splitsOf(List<Input> read) throws IOException {
    List<Split<T>> splits = new ArrayList<>();
    for (Input input : read) {
      splits.addAll(splitter.splitsOf(input));
    }
    return splits;
  }

  @Override
  public List<Split<T>> splits() throws IOException {
    return splits(new Versions(), null);
  }

  @Override
  public List<Split<T>> splits(Cluster cluster) throws IOException {
    List<Input> listed = inputs.list(cluster).stream().filter(wanted).toList();
    if (inTasks == null
        || !listed.stream().allMatch(input -> input.bytes() instanceof StoredFile)) {
      return splitsOf(listed);
    }
    List<StoredFile> files = listed.stream().map(input -> (StoredFile) input.bytes()).toList();
    long pieceBytes = cluster.pieceBytes(files.stream().mapToLong(StoredFile::size).sum());
    List<List<ByteRange>> pieces = inTasks.cut(files, pieceBytes, cluster);
    List<Split<T>> splits = new ArrayList<>();
    for (int i = 0; i < files.size(); i++) {
      if (pieces.get(i).isEmpty()) {
        splits.add(new Piece<>(inTasks, files.get(i), null));
      }
      for (ByteRange range : pieces.get(i)) {
        splits.add(new Piece<>(inTasks, files.get(i), range));
      }
    }
    return splits;
  }

  /** With no range, it is the whole file. */
  private record Piece<T>(TaskFormat<T> format, StoredFile file, @Nullable ByteRange range)
      implements Cluster.Portable<T>, Rereadable {
    @Override
    public Rereadable whole() {
      return new Piece<>(format, file, null);
    }

    @Override
    public Cursor reread() throws IOException {
      return ((Rereadable) format.split(file.input())).reread();
    }

    @Override
    public boolean isSlowToReread() {
      return ((Rereadable) format.split(file.input())).isSlowToReread();
    }

    @Override
    public String name() {
      return file.name();
    }

    @Override
    public Split<T> arrive() throws IOException {
      return range == null ? format.split(file.input()) : format.piece(file.input(), range);
    }

    @Override
    public long linesBefore() {
      return range == null ? 0 : range.linesBefore();
    }
  }
}

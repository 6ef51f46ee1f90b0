package dev.tenon.io.internal.files;

import dev.tenon.Source;
import dev.tenon.internal.cluster.Cluster;
import dev.tenon.spi.GeneratedSchema;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A format, with its options, that tasks on other machines read in pieces and write in parts. */
public interface TaskFormat<T> extends Serializable {
  GeneratedSchema<T> schema();

  /** The extension of the parts of an output with this name, such as {@code .csv}. */
  String extensionFor(String name);

  Source.Split<T> split(Input whole);

  /** The fields that its splits take from a file's folders. */
  default FolderKeys keysOf(Input file) {
    return FolderKeys.of(schema(), file);
  }

  /** The rows of one of the ranges that {@link #cut} gave. */
  Source.Split<T> piece(Input whole, ByteRange range) throws IOException;

  /** For each file its pieces, or none if it is to be read whole. */
  List<List<ByteRange>> cut(List<StoredFile> files, long pieceBytes, Cluster cluster);

  FileSink<T> sink(Destination destination);

  /** A format whose rows are lines of text. */
  interface OfText<T> extends TaskFormat<T> {
    /** Null if the input cannot be cut. What is wrong with it is found when it is read. */
    @Nullable TextRows rowsOf(Input whole) throws IOException;

    @Override
    default List<List<ByteRange>> cut(List<StoredFile> files, long pieceBytes, Cluster cluster) {
      return Survey.of(this, files, pieceBytes, cluster);
    }
  }
}

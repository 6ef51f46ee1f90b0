package dev.tenon.internal.cluster;

import dev.tenon.Sink;
import dev.tenon.Source;
import dev.tenon.internal.format.Versions;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;

/** What an engine that runs on many machines lends to sources and sinks. */
public interface Cluster {
  /** The files that every machine can reach. */
  FileStore files();

  Versions versions();

  /** How many bytes one task should read, of so many in all. */
  long pieceBytes(long totalBytes);

  /** Runs each job in a task, and gives the results in their order. */
  <R extends Serializable> List<R> run(List<? extends Job<R>> jobs);

  /** Work for any machine. It may be done more than once. */
  interface Job<R> extends Serializable {
    R call() throws IOException;
  }

  /** A source that has other splits on a cluster. */
  interface Distributed<T> extends Source<T> {
    List<Split<T>> splits(Cluster cluster) throws IOException;
  }

  /** A split as it is sent to a task, where it makes the split that is read. */
  interface Portable<T> extends Source.Split<T>, Serializable {
    Source.Split<T> arrive() throws IOException;

    /** The lines before its start, if its rows count theirs from there. */
    long linesBefore();

    @Override
    default Source.Reader<T> open() throws IOException {
      return arrive().open();
    }
  }

  /** A sink that writes in another way on a cluster, most often as a {@link TaskWrite}. */
  interface Writable<T> extends Sink<T> {
    Write<T> begin(Cluster cluster) throws IOException;
  }

  default <T> List<Source.Split<T>> splitsOf(Source<T> source) throws IOException {
    return source instanceof Distributed<T> own ? own.splits(this) : source.splits();
  }

  default <T> Sink.Write<T> begin(Sink<T> sink) throws IOException {
    return sink instanceof Writable<T> writable ? writable.begin(this) : sink.begin();
  }
}

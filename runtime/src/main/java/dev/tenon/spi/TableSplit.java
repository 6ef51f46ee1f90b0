package dev.tenon.spi;

import dev.tenon.Source;
import dev.tenon.internal.format.RecordReader;
import java.io.Closeable;
import java.io.IOException;
import java.util.BitSet;

/**
 * A split that parses into {@link Columns}. A stage that can work from columns takes them as they
 * are, and asks only for those it reads; for any other, the schema builds records from them.
 *
 * @param <T> the record type
 */
public interface TableSplit<T> extends Source.Split<T> {
  /** The schema whose fields the columns hold. */
  GeneratedSchema<T> schema();

  /** Starts reading. Fields whose index is not in {@code needed} are left unparsed. */
  TableReader open(BitSet needed) throws IOException;

  @Override
  default Source.Reader<T> open() throws IOException {
    BitSet all = new BitSet();
    all.set(0, schema().fields().size());
    return new RecordReader<>(name(), schema(), open(all));
  }

  /** Parses one split, on one thread at a time. */
  interface TableReader extends Closeable {
    /**
     * Adds rows and problems to an empty batch, at most until it is full. Every call gets the same
     * batch. What was added before an exception still counts.
     *
     * @return false when nothing is left after this call
     */
    boolean fill(Columns batch) throws IOException;
  }
}

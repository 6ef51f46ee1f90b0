package dev.tenon.internal.format;

import dev.tenon.Source;
import dev.tenon.spi.BadValue;
import dev.tenon.spi.Columns;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.TableSplit;
import java.io.IOException;

/** Builds records from the columns that a table reader parses. */
public final class RecordReader<T> implements Source.Reader<T> {
  private final String source;
  private final GeneratedSchema<T> schema;
  private final TableSplit.TableReader table;
  private final Columns batch;

  public RecordReader(String source, GeneratedSchema<T> schema, TableSplit.TableReader table) {
    this.source = source;
    this.schema = schema;
    this.table = table;
    this.batch = new Columns(schema.fields(), Batches.ROWS);
  }

  @Override
  public boolean read(Source.Output<T> output) throws IOException {
    try {
      return table.fill(batch);
    } finally {
      batch.drain((from, to) -> build(from, to, output), output);
    }
  }

  private void build(int from, int to, Source.Output<T> output) {
    for (int row = from; row < to; row++) {
      T value;
      try {
        value = schema.accepted(schema.read(batch, row));
      } catch (RuntimeException e) {
        output.reject(BadValue.from(e, "", "").problemsAt(source, batch.line(row)));
        continue;
      }
      output.row(value, batch.line(row));
    }
  }

  @Override
  public void close() throws IOException {
    table.close();
  }
}

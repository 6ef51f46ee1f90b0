package dev.tenon.spi;

import dev.tenon.Source;
import java.io.IOException;

/** Builds records from the columns that a table reader parses. */
final class RecordReader<T> implements Source.Reader<T> {
  private final String source;
  private final GeneratedSchema<T> schema;
  private final TableSplit.TableReader table;
  private final Columns batch;

  RecordReader(String source, GeneratedSchema<T> schema, TableSplit.TableReader table) {
    this.source = source;
    this.schema = schema;
    this.table = table;
    this.batch = new Columns(schema.fields(), TableSplit.BATCH_ROWS);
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

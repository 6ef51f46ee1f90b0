package dev.tenon.io.internal.files;

import dev.tenon.Problem;
import dev.tenon.SchemaField;
import dev.tenon.Source;
import dev.tenon.internal.format.Batches;
import dev.tenon.spi.Columns;
import dev.tenon.spi.TableSplit;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each row of a table the values of its folders' keys. */
final class KeyedReader implements TableSplit.TableReader {
  private final TableSplit.TableReader file;
  private final List<FolderKeys.Key> keys;
  private final List<Problem> faults;
  private List<Problem> untold;

  /** Where the rows go if they are all bad. */
  private final @Nullable Columns doomed;

  KeyedReader(
      TableSplit.TableReader file,
      List<SchemaField> fields,
      List<FolderKeys.Key> keys,
      List<Problem> warnings) {
    untold = warnings;
    this.file = file;
    this.keys = keys;
    faults = keys.stream().flatMap(key -> Stream.ofNullable(key.fault())).toList();
    doomed = faults.isEmpty() ? null : new Columns(fields, Batches.ROWS);
  }

  @Override
  public boolean fill(Columns batch) throws IOException {
    untold.forEach(batch::warn);
    untold = List.of();
    try {
      return file.fill(doomed == null ? batch : doomed);
    } finally {
      if (doomed == null) {
        addKeys(batch);
      } else {
        rejectAll(doomed, batch);
      }
    }
  }

  private void addKeys(Columns batch) {
    for (FolderKeys.Key key : keys) {
      for (int row = 0; row < batch.size(); row++) {
        // Rows must not share an array.
        batch.set(
            key.index(), row, key.value() instanceof byte[] bytes ? bytes.clone() : key.value());
      }
    }
  }

  private void rejectAll(Columns read, Columns batch) {
    Source.Output<Object> bad =
        new Source.Output<>() {
          @Override
          public void row(Object row, long line) {
            reject(faults.stream().map(fault -> fault.at("", line)).toList());
          }

          @Override
          public void reject(List<Problem> problems) {
            batch.reject(problems);
          }

          @Override
          public void warn(Problem problem) {
            batch.warn(problem);
          }
        };
    read.drain(
        (from, to) -> {
          for (int row = from; row < to; row++) {
            bad.row(read, read.line(row));
          }
        },
        bad);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}

package dev.tenon.io.internal.connector;

import dev.tenon.Problem;
import dev.tenon.SchemaField;
import dev.tenon.io.connector.DocumentReader;
import dev.tenon.io.connector.UnfitValueException;
import dev.tenon.io.internal.values.Rejected;
import dev.tenon.spi.Columns;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.TableSplit;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/** Fills batches from a connector's reader. */
final class DocumentRows implements TableSplit.TableReader {
  private final String source;
  private final DocumentReader reader;
  private final DocumentBinder.OfRecord binder;
  private final BitSet needed;
  private boolean warns;
  private long rowsRead;

  DocumentRows(
      String source,
      GeneratedSchema<?> schema,
      BitSet needed,
      DocumentReader reader,
      boolean warns) {
    this.source = source;
    this.reader = reader;
    this.needed = needed;
    this.warns = warns;
    binder = new DocumentBinder(reader).of(schema);
  }

  static List<SchemaField> fieldsOf(GeneratedSchema<?> schema, BitSet needed) {
    return needed.stream().mapToObj(schema.fields()::get).toList();
  }

  @Override
  public boolean fill(Columns batch) throws IOException {
    if (warns) {
      warns = false;
      reader.warnings().forEach(warning -> batch.warn(warning.at(source, warning.line())));
    }
    while (!batch.isFull()) {
      try {
        rowsRead++;
        Map<String, ?> document = reader.next();
        if (document == null) {
          return false;
        }
        binder.fill(document, needed::get, batch, batch.size());
        batch.add(reader.line(rowsRead));
      } catch (UnfitValueException unfit) {
        reject(DocumentBinder.rejected(unfit), batch);
      } catch (Rejected rejected) {
        reject(rejected, batch);
      }
    }
    return true;
  }

  private void reject(Rejected rejected, Columns batch) {
    String identity = reader.identify();
    String ending = identity.isEmpty() ? "" : " (" + identity + ")";
    batch.reject(
        rejected.problems().stream()
            .map(
                each ->
                    Problem.of(each.code(), each.field(), each.value(), each.message() + ending)
                        .at(source, reader.line(rowsRead)))
            .toList());
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}

package dev.tenon.excel.internal;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.RecordSchema;
import dev.tenon.TenonException;
import dev.tenon.internal.Cleanup;
import dev.tenon.internal.cluster.Cluster;
import dev.tenon.internal.format.Addressed;
import dev.tenon.internal.format.Targets;
import dev.tenon.io.internal.files.Destination;
import dev.tenon.io.internal.files.FileSink;
import dev.tenon.io.internal.table.Layout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.poi.ss.util.WorkbookUtil;

/**
 * Writes one sheet. The sinks of a run that have one path make one workbook, with their sheets in
 * their order.
 */
public final class SheetSink<T> implements Cluster.Writable<T>, Addressed {
  private final RecordSchema<T> schema;
  private final Layout layout;
  private final ExcelOptions options;
  private final Destination destination;
  private final String sheet;

  /**
   * A sink for a destination.
   *
   * @throws IllegalArgumentException if Excel allows no sheet of that name
   * @throws TenonException if the record has more columns than there is room for
   */
  public SheetSink(
      RecordSchema<T> schema, Layout layout, ExcelOptions options, Destination destination) {
    this.schema = schema;
    this.layout = layout;
    this.options = options;
    this.destination = destination;
    sheet = requireNonNullElse(options.sheet(), "Sheet1");
    WorkbookUtil.validateSheetName(sheet);
    if (options.sheets() != null) {
      throw new TenonException(
          "cannot write "
              + destination.name()
              + ": sheets(...) only reads; name one with sheet(...)");
    } else if (layout.columns().size() > options.area().width()) {
      throw new TenonException(
          "cannot write %s: the range %s is too narrow for %d fields"
              .formatted(destination.name(), options.area(), layout.columns().size()));
    }
  }

  @Override
  public List<Address> addresses() {
    return destination.addresses();
  }

  @Override
  public Optional<RecordSchema<T>> schema() {
    return Optional.of(schema);
  }

  @Override
  public Write<T> begin() {
    return beginBy(FileSink::begin);
  }

  @Override
  public Write<T> begin(Cluster cluster) {
    return beginBy(file -> file.begin(cluster));
  }

  private Write<T> beginBy(Function<FileSink<T>, Write<T>> begin) {
    Object place =
        destination.uri() == null
            ? new Object()
            : List.of(SheetSink.class, destination.uri().normalize());
    WorkbookWrite book = Targets.shared(place, () -> new WorkbookWrite(destination));
    book.begin(() -> begin.apply(new FileSink<>(schema, destination, book::encoderInto)));
    SheetEncoder<T> rows;
    try {
      rows = new SheetEncoder<>(destination, layout, options, book.addSheet(sheet), book.cells());
    } catch (RuntimeException e) {
      Cleanup.after(e, book::abort);
      throw e instanceof UncheckedIOException ? destination.unwritable(e) : e;
    }
    return new Write<>() {
      @Override
      public Writer<T> writer(int part) {
        return rows;
      }

      @Override
      public void prepare() throws IOException {
        book.prepare();
      }

      @Override
      public void commit() throws IOException {
        book.commit();
      }

      @Override
      public void abort() throws IOException {
        book.abort();
      }
    };
  }
}

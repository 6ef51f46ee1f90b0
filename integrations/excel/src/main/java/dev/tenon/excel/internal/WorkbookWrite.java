package dev.tenon.excel.internal;

import static java.util.Objects.requireNonNull;

import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.internal.Cleanup;
import dev.tenon.internal.Quotes;
import dev.tenon.io.internal.files.Destination;
import dev.tenon.io.internal.files.RowEncoder;
import dev.tenon.io.internal.files.Temporary;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.apache.commons.compress.archivers.zip.Zip64Mode;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.poi.util.TempFile;
import org.apache.poi.util.TempFileCreationStrategy;
import org.apache.poi.xssf.streaming.SXSSFSheet;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;
import org.jspecify.annotations.Nullable;

/**
 * One run's workbook. POI keeps each sheet's rows in a temporary file until the end. The first of
 * its sinks to prepare, commit or abort does so for all.
 */
final class WorkbookWrite {
  private final Destination destination;
  private final SXSSFWorkbook workbook = new SXSSFWorkbook(/* rowAccessWindowSize= */ 1);
  private final CellWriter cells;
  private final List<Temporary> temporaries = new ArrayList<>();
  private Sink.@Nullable Write<?> file;
  private boolean isReleased;
  private boolean hasEnded;

  WorkbookWrite(Destination destination) {
    this.destination = destination;
    // LibreOffice refuses Zip64 where it is not needed.
    workbook.setZip64Mode(Zip64Mode.AsNeeded);
    workbook.setEscapeLiteralUnicodeSequences(false);
    cells = new CellWriter(workbook);
  }

  /** Begins its file, unless an earlier sink has. */
  void begin(Supplier<Sink.Write<?>> newFile) {
    file = file == null ? newFile.get() : file;
  }

  CellWriter cells() {
    return cells;
  }

  SXSSFSheet addSheet(String name) {
    if (workbook.getSheetIndex(name) >= 0) {
      throw new TenonException(
          ("cannot write "
                  + destination.name()
                  + ": this run also writes its sheet "
                  + Quotes.around(name))
              + ", and one would replace the other; give each its own with sheet(...), or `union` the rows");
    }
    return withOwnFiles(() -> workbook.createSheet(name));
  }

  /** What writes the finished workbook into the file. Its rows come through the sheets. */
  <T> RowEncoder<T> encoderInto(OutputStream out) {
    return new RowEncoder<>() {
      @Override
      public void write(T row) {
        throw new UnsupportedOperationException("a row belongs to a sheet");
      }

      @Override
      public void flush() {}

      @Override
      public void finish() throws IOException {
        Closeable rest = WorkbookWrite.this::release;
        try (rest;
            OutputStream buffered = IOUtils.buffer(out)) {
          withOwnFiles(Executors.callable(() -> Uncheck.run(() -> workbook.write(buffered))));
        }
      }
    };
  }

  void prepare() throws IOException {
    requireNonNull(file).prepare();
  }

  void commit() throws IOException {
    if (!hasEnded) {
      requireNonNull(file).commit();
      hasEnded = true;
    }
  }

  void abort() throws IOException {
    if (!hasEnded) {
      hasEnded = true;
      IOUtils.close(this::release, requireNonNull(file)::abort);
    }
  }

  private void release() throws IOException {
    if (!isReleased) {
      isReleased = true;
      Closeable files = () -> Cleanup.each(temporaries, Temporary::close);
      try (files) {
        workbook.close();
      }
    }
  }

  /** POI's own temporary files would outlast a JVM that is stopped. */
  private <V> V withOwnFiles(Callable<V> work) {
    TempFileCreationStrategy own =
        new TempFileCreationStrategy() {
          @Override
          public File createTempFile(String prefix, String suffix) throws IOException {
            Temporary temporary = Temporary.inSystemFolder();
            temporaries.add(temporary);
            return temporary.path().toFile();
          }

          @Override
          public File createTempDirectory(String prefix) throws IOException {
            throw new IOException("a workbook needs no temporary folder");
          }
        };
    return TempFile.withStrategy(own, () -> withPlainFailures(work));
  }

  /** POI hides a full disk in unchecked exceptions of several kinds. */
  static <V> V withPlainFailures(Callable<V> work) {
    try {
      return work.call();
    } catch (Exception e) {
      for (Throwable cause = e; cause != null; cause = cause.getCause()) {
        if (cause instanceof IOException full) {
          throw new UncheckedIOException(full);
        }
      }
      throw e instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
    }
  }
}

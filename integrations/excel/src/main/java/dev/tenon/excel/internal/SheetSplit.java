package dev.tenon.excel.internal;

import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.table.Layout;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.TableSplit;
import java.io.IOException;
import java.util.BitSet;
import org.apache.commons.io.IOUtils;

/** One sheet of one workbook. */
public record SheetSplit<T>(
    Input input, GeneratedSchema<T> schema, Layout layout, ExcelOptions options)
    implements TableSplit<T> {
  /** A chosen sheet is part of the name, so that two sheets of one workbook are two sources. */
  @Override
  public String name() {
    return input.name() + (options.sheet() == null ? "" : "[" + options.sheet() + "]");
  }

  @Override
  public TableReader open(BitSet needed) throws IOException {
    try {
      Workbook workbook = Workbook.open(input, options.maxUnpackedSize());
      try {
        TableSearch.Table table = new TableSearch(input, workbook, layout, options).run();
        return new SheetRows(this, workbook, table, needed);
      } catch (IOException | RuntimeException e) {
        IOUtils.closeQuietly(workbook, e::addSuppressed);
        throw e;
      }
    } catch (Unreadable e) {
      throw e.in(input);
    }
  }
}

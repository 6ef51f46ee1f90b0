package dev.tenon.excel.internal;

import dev.tenon.internal.format.RejectsLayout;
import dev.tenon.internal.format.Rereadable;
import dev.tenon.io.internal.csv.CsvRejects;
import dev.tenon.io.internal.table.Layout;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A table's rows as lines of CSV, to show the bad ones. */
final class SheetRecords implements Rereadable.Cursor {
  private final Workbook workbook;
  private final TableSearch.Table table;
  private final DataRows rows;
  private final CsvRejects csv;

  SheetRecords(Workbook workbook, TableSearch.Table table, Layout layout, ExcelOptions options)
      throws IOException {
    this.workbook = workbook;
    this.table = table;
    List<List<String>> header =
        options.header() ? table.binding().headerRows() : List.of(layout.columns());
    csv = CsvRejects.ofSheet(header.stream().map(this::whole).toList());
    rows = new DataRows(workbook, table, options, unused -> {});
  }

  private List<String> whole(List<String> cells) {
    List<String> all = new ArrayList<>(cells);
    all.addAll(Collections.nCopies(Math.max(0, table.binding().width() - cells.size()), ""));
    return all;
  }

  @Override
  public Rereadable.@Nullable Raw from(long position) throws IOException {
    for (DataRows.Row row = rows.next(); row != null; row = rows.next()) {
      if (row.number() >= position) {
        return new Rereadable.Raw(
            row.number(),
            csv.line(whole(TableSearch.textsOf(row.cells(), table.rows(), workbook))));
      }
    }
    return null;
  }

  @Override
  public RejectsLayout layout() {
    return csv;
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(rows, workbook);
  }
}

package dev.tenon.excel.internal;

import dev.tenon.Problem;
import dev.tenon.Source;
import dev.tenon.internal.Quotes;
import dev.tenon.internal.format.Located;
import dev.tenon.internal.format.Rereadable;
import dev.tenon.internal.text.Names;
import dev.tenon.io.internal.files.Glob;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.table.Layout;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.TableSplit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * One sheet of one workbook.
 *
 * @param passedOver the sheets that a glob matched, and that have none of the record's columns
 * @param found is given the sheet's name when it is opened
 */
public record SheetSplit<T>(
    Input input,
    GeneratedSchema<T> schema,
    Layout layout,
    ExcelOptions options,
    List<String> passedOver,
    AtomicReference<@Nullable String> found)
    implements TableSplit<T>, Located, Rereadable {
  private static final long SLOW_BYTES = 1 << 20;

  /** One for each sheet that the options ask for. */
  public static <T> List<Source.Split<T>> of(
      Input input, GeneratedSchema<T> schema, Layout layout, ExcelOptions options)
      throws IOException {
    Glob glob = options.sheets();
    if (glob == null) {
      return List.of(
          new SheetSplit<>(input, schema, layout, options, List.of(), new AtomicReference<>()));
    }
    input.bytes().keepWhole();
    List<String> tables = new ArrayList<>();
    List<String> others = new ArrayList<>();
    try (Workbook workbook = Workbook.open(input, options.maxUnpackedSize())) {
      TableSearch search = new TableSearch(input, workbook, layout, options);
      for (Workbook.Sheet sheet : workbook.visibleSheets()) {
        if (glob.matches(sheet.name())) {
          (search.namesNoField(sheet) ? others : tables).add(sheet.name());
        }
      }
      if (tables.isEmpty() && others.isEmpty()) {
        throw new Unreadable(
            "no visible sheet matches "
                + Quotes.around(glob.toString())
                + "; the sheets are "
                + workbook.sheetNames());
      }
    } catch (Unreadable e) {
      throw e.in(input);
    }
    List<Source.Split<T>> splits = new ArrayList<>();
    // With no table at all, the first sheet's error says what is lacking.
    for (String sheet : tables.isEmpty() ? others.subList(0, 1) : tables) {
      splits.add(
          new SheetSplit<>(
              input,
              schema,
              layout,
              options.withSheet(sheet),
              splits.isEmpty() ? others : List.of(),
              new AtomicReference<>()));
    }
    return splits;
  }

  /** A chosen sheet is part of the name, so that two sheets of one workbook are two sources. */
  @Override
  public String name() {
    return input.name() + (options.sheet() == null ? "" : "[" + options.sheet() + "]");
  }

  @Override
  public String path() {
    return input.name();
  }

  @Override
  public @Nullable String sheet() {
    return found.get();
  }

  @Override
  public TableReader open(BitSet needed) throws IOException {
    return withTable(
        (search, table) -> {
          found.set(table.sheet().name());
          return new SheetRows(
              this, search.workbook(), table, needed, warnings(search.alike(table)));
        });
  }

  private List<Problem> warnings(List<String> unread) {
    List<Problem> warnings = new ArrayList<>();
    if (!unread.isEmpty()) {
      String message =
          "only the sheet "
              + Quotes.around(String.valueOf(found.get()))
              + " is read, though the same columns are in "
              + Names.listed(unread)
              + "; sheets(\"*\") reads them all, and sheet(...) says that one is meant";
      warnings.add(Problem.of("other-sheets", "", "", message).at(input.name(), 0));
    }
    if (!passedOver.isEmpty()) {
      String message =
          "no column of "
              + schema.name()
              + " is in "
              + Names.listed(passedOver)
              + ", which sheets(...) matches too, and which is left out";
      warnings.add(Problem.of("skipped-sheets", "", "", message).at(input.name(), 0));
    }
    return warnings;
  }

  @Override
  public Cursor reread() throws IOException {
    return withTable(
        (search, table) -> new SheetRecords(search.workbook(), table, layout, options));
  }

  @Override
  public boolean isSlowToReread() {
    return input.size() > SLOW_BYTES;
  }

  private interface Opener<R> {
    /** What it gives closes the workbook. */
    R open(TableSearch search, TableSearch.Table table) throws IOException;
  }

  private <R> R withTable(Opener<R> opener) throws IOException {
    try {
      Workbook workbook = Workbook.open(input, options.maxUnpackedSize());
      try {
        TableSearch search = new TableSearch(input, workbook, layout, options);
        return opener.open(search, search.run());
      } catch (IOException | RuntimeException e) {
        IOUtils.closeQuietly(workbook, e::addSuppressed);
        throw e;
      }
    } catch (Unreadable e) {
      throw e.in(input);
    }
  }
}

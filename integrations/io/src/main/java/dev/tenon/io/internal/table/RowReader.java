package dev.tenon.io.internal.table;

import static java.util.Objects.requireNonNull;

import dev.tenon.Problem;
import dev.tenon.SchemaField;
import dev.tenon.io.internal.values.ValueParser;
import dev.tenon.spi.BadValue;
import dev.tenon.spi.Columns;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Fills a batch from the cells of a table's rows, which a format hands over singly or in blocks.
 */
public final class RowReader {
  private static final long LEAST_DICTIONARY_BYTES = 1 << 20;

  private final String source;
  private final Binding binding;
  private final IntFunction<String> places;
  private final CellStyle style;
  private final Columns batch;
  private final ValueCaches.Loan caches;
  private final MarkGuard.Evidence marks;
  private final @Nullable CellReader[] byColumn;
  private final Part root;
  private final List<Problem> problems = new ArrayList<>();
  private final List<Fault> faults = new ArrayList<>();
  private final List<CellReader> nestedCells = new ArrayList<>();
  private boolean faulty;

  private record Fault(int row, Problem problem) {}

  /** A record under construction: its own cells, and the records that it holds. */
  private record Part(
      Layout.Group group, int field, Columns values, List<CellReader> cells, List<Part> nested) {}

  /**
   * Reads the top-level fields that are {@code needed}, and passes over the other columns.
   *
   * @param places says where the current row's cell of a column stands, for a message
   */
  public RowReader(
      String source,
      Binding binding,
      IntFunction<String> places,
      CellStyle style,
      BitSet needed,
      Columns batch,
      ValueCaches.Loan caches,
      MarkGuard.Evidence marks) {
    this.caches = caches;
    this.marks = marks;
    this.places = places;
    this.source = source;
    this.binding = binding;
    this.style = style;
    this.batch = batch;
    byColumn = new CellReader[binding.width()];
    root = part(binding.layout().root(), 0, batch, needed::get);
  }

  private Part part(Layout.Group group, int fieldInParent, Columns values, IntPredicate needed) {
    Part part = new Part(group, fieldInParent, values, new ArrayList<>(), new ArrayList<>());
    for (int field = 0; field < group.children().size(); field++) {
      if (!needed.test(field)) {
        continue;
      }
      Layout.Part child = group.children().get(field);
      if (child instanceof Layout.Group inner) {
        part.nested().add(part(inner, field, new Columns(inner.schema().fields(), 1), any -> true));
      } else if (child instanceof Layout.Leaf leaf && binding.columnOf(leaf) >= 0) {
        int column = binding.columnOf(leaf);
        CellReader cell =
            new CellReader(
                leaf,
                column,
                () -> places.apply(column),
                values,
                field,
                style,
                caches,
                marks,
                !binding.headerRows().isEmpty());
        byColumn[column] = cell;
        part.cells().add(cell);
        if (values != batch) {
          nestedCells.add(cell);
        }
      }
    }
    return part;
  }

  /**
   * Stores codes in place of the texts that the stage groups by, if there are any. Each batch must
   * then be {@linkplain #endBatch ended}.
   *
   * @param inputBytes about how much is to be read, as a large dictionary pays only over many rows
   */
  public void useCodes(LongSupplier inputBytes) {
    for (CellReader cell : root.cells()) {
      if (cell.isKey()) {
        cell.useCodes(caches.reserve(Math.max(LEAST_DICTIONARY_BYTES, inputBytes.getAsLong() / 4)));
      }
    }
  }

  /** Hands those codes to the batch, which then takes no more rows. */
  public void endBatch() {
    for (CellReader cell : root.cells()) {
      cell.deferCodes();
    }
  }

  /** Takes a cell of the current row. The column must be within the binding's width. */
  public void cell(int column, String text) {
    CellReader cell = byColumn[column];
    if (cell != null && !cell.read(text)) {
      faulty = true;
    }
  }

  /**
   * Adds or rejects some rows that have a cell for every bound column, reading a column at a time.
   */
  public void rows(CellBlock block, int from, int to) {
    int shift = batch.size() - from;
    for (CellReader cell : root.cells()) {
      cell.findCodes(block, from, to, shift);
      for (int row = cell.readUpToFault(block, from, to, shift);
          row < to;
          row = cell.readUpToFault(block, row + 1, to, shift)) {
        faults.add(new Fault(row, requireNonNull(cell.takeProblem())));
      }
    }
    if (faults.isEmpty() && root.nested().isEmpty()) {
      batch.addAll(block.lines, from, to, block.length(from, to));
    } else {
      endRows(block, from, to, shift);
    }
  }

  private void endRows(CellBlock block, int from, int to, int shift) {
    faults.sort(Comparator.comparingInt(Fault::row));
    int next = 0;
    for (int row = from; row < to; row++) {
      while (next < faults.size() && faults.get(next).row() == row) {
        problems.add(faults.get(next++).problem());
      }
      // A bad row before this one has left its place free.
      for (int i = 0;
          problems.isEmpty() && row + shift > batch.size() && i < root.cells().size();
          i++) {
        root.cells().get(i).move(row + shift, batch.size());
      }
      for (int i = 0; i < nestedCells.size(); i++) {
        int unused = nestedCells.get(i).readUpToFault(block, row, row + 1, -row);
      }
      endRow(block.lines[row]);
    }
    faults.clear();
  }

  /** Takes a cell that has a type of its own, and with it a parser for its text. */
  public void cell(int column, String text, ValueParser typed) {
    CellReader cell = byColumn[column];
    if (cell != null && !cell.read(text, typed)) {
      faulty = true;
    }
  }

  /** Takes a value that is no text, and with it the way to the field's type. */
  public void value(int column, @Nullable Object given, UnaryOperator<Object> convert) {
    CellReader cell = byColumn[column];
    if (cell != null && !cell.take(given, convert)) {
      faulty = true;
    }
  }

  /** The field that a column is read into, or null if it is passed over. */
  public @Nullable SchemaField fieldOf(int column) {
    CellReader cell = byColumn[column];
    return cell == null ? null : cell.field();
  }

  /** Ends a row that had a cell for every bound column: it is added, or rejected. */
  public void endRow(long line) {
    if (faulty || !root.nested().isEmpty()) {
      faulty = false;
      complete(root);
    }
    if (problems.isEmpty()) {
      batch.add(line);
    } else {
      batch.reject(problems.stream().map(problem -> problem.at(source, line)).toList());
      problems.clear();
    }
  }

  /**
   * Ends a row whose record is part of another, and so is not added to the batch.
   *
   * @param found its problems so far, to which those of its cells are added
   * @return null if there are any
   */
  public @Nullable Object endRecord(List<Problem> found) {
    faulty = false;
    complete(root);
    found.addAll(problems);
    problems.clear();
    try {
      return found.isEmpty() ? root.group().schema().read(batch, batch.size()) : null;
    } catch (RuntimeException e) {
      found.addAll(BadValue.from(e, "", "").problemsAt(source, 0));
      return null;
    }
  }

  /** Ends a row like {@link #endRow(long)}, given the problems of fields that have no column. */
  public void endRow(long line, List<Problem> others) {
    problems.addAll(others);
    endRow(line);
  }

  /** Forgets the cells of the current row. */
  public void dropRow() {
    faulty = false;
    forget(root);
  }

  /** Gathers the problems of a record's cells, and builds the records that it holds. */
  private void complete(Part part) {
    // By index here and below, as an iterator would be garbage on every row.
    for (int i = 0; i < part.cells().size(); i++) {
      Problem problem = part.cells().get(i).takeProblem();
      if (problem != null) {
        problems.add(problem);
      }
    }
    for (int i = 0; i < part.nested().size(); i++) {
      Part inner = part.nested().get(i);
      part.values().objects(inner.field())[part.values().size()] = build(inner);
    }
  }

  private @Nullable Object build(Part part) {
    if (part.group().optional() && isAbsent(part)) {
      forget(part);
      return null;
    }
    int before = problems.size();
    complete(part);
    try {
      return problems.size() > before ? null : part.group().schema().read(part.values(), 0);
    } catch (RuntimeException e) {
      problems.addAll(BadValue.from(e, "", part.group().path()).problemsAt(source, 0));
      return null;
    }
  }

  private static boolean isAbsent(Part part) {
    boolean absent = true;
    for (int i = 0; absent && i < part.cells().size(); i++) {
      absent = part.cells().get(i).wasAbsent();
    }
    for (int i = 0; absent && i < part.nested().size(); i++) {
      absent = isAbsent(part.nested().get(i));
    }
    return absent;
  }

  private static void forget(Part part) {
    part.cells().forEach(CellReader::takeProblem);
    part.nested().forEach(RowReader::forget);
  }
}

package dev.tenon.io.internal.table;

import dev.tenon.Problem;
import dev.tenon.internal.Quotes;
import dev.tenon.internal.text.Names;
import dev.tenon.io.internal.values.NameIndex;
import dev.tenon.io.internal.values.ValueParsers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which of a file's columns holds each field, or why a row is not the record's header. */
public final class Binding {
  /** How many of a table's first lines may be its header. */
  public static final int SEARCHED_LINES = 50;

  private static final int UNBOUND = -1;
  private static final Comparator<Binding> FIT =
      Comparator.comparing(Binding::isComplete).thenComparingInt(Binding::boundColumns);

  private final Layout layout;
  private final List<String> header;

  /** The header as it stands in the file: in one row, in two, or in none. */
  private final List<List<String>> headerRows;

  private final int[] columnOfLeaf;
  private final int[] rivalOfLeaf;
  private final BitSet ofNumbers = new BitSet();
  private final List<Layout.Leaf> lacking = new ArrayList<>();
  private final List<Layout.Leaf> absent = new ArrayList<>();

  private Binding(Layout layout, List<String> header, List<List<String>> headerRows) {
    this.layout = layout;
    this.header = header;
    this.headerRows = headerRows;
    columnOfLeaf = new int[layout.leaves().size()];
    rivalOfLeaf = new int[columnOfLeaf.length];
    Arrays.fill(columnOfLeaf, UNBOUND);
    Arrays.fill(rivalOfLeaf, UNBOUND);
    int[] ranks = new int[columnOfLeaf.length];
    for (int column = 0; column < header.size(); column++) {
      NameIndex.Match match = layout.names().find(header.get(column));
      if (match == null) {
        continue;
      }
      int leaf = match.index();
      if (columnOfLeaf[leaf] == UNBOUND || match.rank() < ranks[leaf]) {
        columnOfLeaf[leaf] = column;
        rivalOfLeaf[leaf] = UNBOUND;
        ranks[leaf] = match.rank();
      } else if (match.rank() == ranks[leaf]) {
        rivalOfLeaf[leaf] = column;
      }
    }
    sortUnbound(layout.root(), true);
    layout.leaves().stream()
        .filter(leaf -> columnOf(leaf) != UNBOUND && ValueParsers.isNumber(leaf.field().type()))
        .forEach(leaf -> ofNumbers.set(columnOf(leaf)));
  }

  /** Binds by the names in a row. */
  public static Binding byName(Layout layout, List<String> header) {
    return new Binding(layout, header, List.of(header));
  }

  /**
   * Binds by two rows, of which the upper names nested records, each above its first column. Null
   * unless that finds all the record's required columns, and more than either row does alone.
   */
  public static @Nullable Binding byTwoRows(Layout layout, List<String> upper, List<String> lower) {
    if (!layout.hasNestedRecords()) {
      return null;
    }
    List<String> names = new ArrayList<>();
    String group = "";
    for (int column = 0; column < Math.max(upper.size(), lower.size()); column++) {
      String above = column < upper.size() ? upper.get(column) : "";
      String own = column < lower.size() ? lower.get(column) : "";
      group = above.isBlank() ? group : above;
      names.add(
          own.isBlank()
              ? above
              : layout.names().find(group + "." + own) != null && !group.isBlank()
                  ? group + "." + own
                  : own);
    }
    Binding both = new Binding(layout, names, List.of(upper, lower));
    int alone =
        Math.max(byName(layout, upper).boundColumns(), byName(layout, lower).boundColumns());
    return both.isComplete() && both.boundColumns() > alone ? both : null;
  }

  /**
   * The rows of the header, if one of them in the middle of a table is sure to be no data. A lone
   * name might be a value.
   */
  public List<List<String>> repeatableRows() {
    return headerRows.stream()
        .filter(row -> row.stream().filter(name -> !name.isBlank()).count() > 1)
        .toList();
  }

  /**
   * Whether a row's cells are the header once more, as where files have been put one after another.
   */
  public boolean isRepeatedBy(List<String> cells) {
    return repeatableRows().stream()
        .anyMatch(
            row ->
                IntStream.range(0, Math.max(row.size(), cells.size()))
                    .allMatch(column -> bare(row, column).equals(bare(cells, column))));
  }

  /** The later file may have had a byte order mark, which then hides the first cell's quotes. */
  private static String bare(List<String> row, int column) {
    String cell = column < row.size() ? row.get(column) : "";
    return (cell.startsWith("\uFEFF") ? cell.substring(1).replaceFirst("^\"(.*)\"$", "$1") : cell)
        .strip();
  }

  /** The warning for such a row. */
  public static Problem repeated(String source, long line) {
    return Problem.of("repeated-header", "", "", "this is the header again, and so is left out")
        .at(source, line);
  }

  /** Binds the columns in the order of the fields. */
  public static Binding byPosition(Layout layout) {
    return new Binding(layout, layout.columns(), List.of());
  }

  private void sortUnbound(Layout.Group group, boolean enclosingIsRead) {
    // An optional record needs its required columns only if the file has any of its columns.
    boolean read = enclosingIsRead && (!group.optional() || bound(group.from(), group.to()) > 0);
    for (Layout.Part child : group.children()) {
      if (child instanceof Layout.Group nested) {
        sortUnbound(nested, read);
      } else if (child instanceof Layout.Leaf leaf && columnOf(leaf) == UNBOUND) {
        (read && !leaf.field().optional() ? lacking : absent).add(leaf);
      }
    }
  }

  private int bound(int from, int to) {
    return (int) Arrays.stream(columnOfLeaf, from, to).filter(column -> column != UNBOUND).count();
  }

  /** How many fields have a column. */
  public int boundColumns() {
    return bound(0, columnOfLeaf.length);
  }

  /** Whether the row holds the record's columns: every required one, and at least one. */
  public boolean isComplete() {
    return lacking.isEmpty() && (boundColumns() > 0 || columnOfLeaf.length == 0);
  }

  /**
   * Whether no later row need be tried. One name among several optional ones is not enough: a title
   * such as {@code Date,2021-03-04} has that much.
   */
  public boolean endsSearch() {
    return isComplete() && boundColumns() >= Math.min(2, columnOfLeaf.length);
  }

  /** Whether this reading of a row is a likelier header than another reading of the same row. */
  public boolean fitsBetterThan(Binding other) {
    return FIT.thenComparingInt(Binding::width).compare(this, other) > 0;
  }

  /** Whether this row is a likelier header than one above it. */
  public boolean displaces(Binding above) {
    int fit = FIT.compare(this, above);
    // Among rows that are no header, an error should show one that has columns, and not a title.
    return fit > 0
        || (fit == 0 && !isComplete() && above.namedColumns() == 1 && namedColumns() > 1);
  }

  private long namedColumns() {
    return header.stream().filter(name -> !name.isBlank()).count();
  }

  /** Whether a column is read into a field for numbers. */
  public boolean holdsNumbers(int column) {
    return ofNumbers.get(column);
  }

  /** The header as it stands in the file. */
  public List<List<String>> headerRows() {
    return headerRows;
  }

  /** How many columns the row has. */
  public int width() {
    return header.size();
  }

  /** Why the file cannot be read with this row as its header, if it cannot. */
  public Optional<String> error() {
    if (!isComplete()) {
      String fields =
          (lacking.isEmpty() ? absent : lacking)
              .stream().map(this::describeUnbound).collect(Collectors.joining(", "));
      return Optional.of("no column for " + fields + "; the columns here are " + shownHeader());
    }
    for (Layout.Leaf leaf : layout.leaves()) {
      int rival = rivalOfLeaf[leaf.index()];
      if (rival != UNBOUND) {
        int column = columnOf(leaf);
        return Optional.of(
            "`%s` stands twice, as %s in column %d and as %s in column %d; rename one"
                .formatted(leaf.path(), quoted(column), column + 1, quoted(rival), rival + 1));
      }
    }
    return Optional.empty();
  }

  /** A warning for each optional field that has no column. */
  public List<Problem> warnings(String source, long line) {
    List<Problem> warnings = new ArrayList<>();
    for (Layout.Leaf leaf : absent) {
      String message = "no column for " + describeUnbound(leaf) + ", so it is absent in every row";
      warnings.add(Problem.of("missing-column", leaf.path(), "", message).at(source, line));
    }
    return warnings;
  }

  private String describeUnbound(Layout.Leaf leaf) {
    List<String> unused = header.stream().filter(h -> layout.names().find(h) == null).toList();
    return Quotes.around(leaf.column()) + Names.suggestion(leaf.names(), unused);
  }

  private String shownHeader() {
    return Names.listed(header.stream().filter(name -> !name.isBlank()).toList());
  }

  private String quoted(int column) {
    return Quotes.around(header.get(column));
  }

  Layout layout() {
    return layout;
  }

  /** The leaf's column, counted from 0, or a negative number if it has none. */
  int columnOf(Layout.Leaf leaf) {
    return columnOfLeaf[leaf.index()];
  }

  /** The leaf that a column is read into, or null if there is none. */
  public Layout.@Nullable Leaf leafAt(int column) {
    return layout.leaves().stream()
        .filter(leaf -> columnOf(leaf) == column)
        .findFirst()
        .orElse(null);
  }

  /** Where a cell of this column stands, for a message. */
  public String place(int column) {
    return "in column " + (headerRows.isEmpty() ? String.valueOf(column + 1) : quoted(column));
  }

  /** How many cells a row must have. Nameless columns at the end may be left off. */
  public int requiredWidth() {
    int width = header.size();
    while (width > 0 && header.get(width - 1).isBlank()) {
      width--;
    }
    return width;
  }
}

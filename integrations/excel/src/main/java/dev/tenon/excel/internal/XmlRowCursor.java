package dev.tenon.excel.internal;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.internal.Quotes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rows in a sheet's XML. What that says of its own size is ignored. */
final class XmlRowCursor implements RowCursor {
  private static final int SHEET_DATA = 2;
  private static final int ROW = 3;
  private static final int CELL = 4;

  private final XmlPart xml;
  private final Area area;
  private final SharedTexts texts;
  private final Styles styles;
  private final List<Cell> cells = new ArrayList<>();
  private @Nullable Consumer<Area> onMerged;
  private boolean more;
  private int row;

  XmlRowCursor(XmlPart xml, Area area, SharedTexts texts, Styles styles) throws IOException {
    this.xml = xml;
    this.area = area;
    this.texts = texts;
    this.styles = styles;
    more = xml.nextChild(1, "sheetData");
  }

  @Override
  public boolean next() throws IOException {
    while (more && xml.nextItem(SHEET_DATA, "row")) {
      int previous = row;
      row = xml.number("r", previous + 1);
      if (row > Area.MAX_ROWS) {
        throw new Unreadable("a sheet has more rows than the limit of " + Area.MAX_ROWS);
      }
      if (row <= previous) {
        throw Unreadable.damaged("row " + row + " follows row " + previous);
      }
      if (row > area.lastRow()) {
        break;
      }
      if (row >= area.firstRow()) {
        readCells();
        return true;
      }
    }
    if (more && onMerged != null) {
      readMerged(onMerged);
    }
    more = false;
    xml.verify();
    return false;
  }

  @Override
  public void onMerged(Consumer<Area> blocks) {
    onMerged = blocks;
  }

  private void readMerged(Consumer<Area> blocks) throws IOException {
    while (xml.depth() >= SHEET_DATA && xml.nextItem(SHEET_DATA, "row")) {
      // These lie below the area.
    }
    while (xml.depth() > 0 && xml.nextChild(1) && !xml.is("mergeCells")) {
      xml.skipItems();
    }
    while (xml.depth() > 1 && xml.nextItem(SHEET_DATA, "mergeCell")) {
      Area block = Area.ofReference(xml.attribute("ref"));
      if (block != null) {
        blocks.accept(block);
      }
    }
  }

  @Override
  public int row() {
    return row;
  }

  @Override
  public List<Cell> cells() {
    return cells;
  }

  private void readCells() throws IOException {
    cells.clear();
    int column = -1;
    while (xml.nextChild(ROW, "c")) {
      int previous = column;
      String reference = xml.attribute("r");
      column = reference == null ? previous + 1 : Area.columnOf(reference);
      if (column <= previous || column >= Area.MAX_COLUMNS) {
        throw Unreadable.damaged(
            "the cells of row " + row + " are out of order, or past column XFD");
      }
      if (column >= area.firstColumn() && column <= area.lastColumn()) {
        readCell(column);
      }
    }
  }

  private void readCell(int column) throws IOException {
    String type = requireNonNullElse(xml.attribute("t"), "n");
    Styles.Style style = styles.get(xml.number("s", 0));
    String stored = null;
    String inline = null;
    String formula = null;
    while (xml.nextChild(CELL)) {
      if (xml.is("v")) {
        stored = xml.text();
      } else if (xml.is("is")) {
        inline = CellText.read(xml);
      } else if (xml.is("f")) {
        formula = xml.text();
      }
    }
    if (inline != null) {
      cells.add(new Cell(column, Cell.Kind.TEXT, inline, style));
    } else if (stored == null
        || (stored.isBlank() && !type.equals("str") && !type.equals("inlineStr"))) {
      if (formula != null) {
        cells.add(new Cell(column, Cell.Kind.UNCALCULATED, formula, style));
      } else if (type.equals("str") || type.equals("inlineStr")) {
        cells.add(new Cell(column, Cell.Kind.TEXT, "", style));
      }
    } else if (type.equals("str") || type.equals("inlineStr")) {
      cells.add(new Cell(column, Cell.Kind.TEXT, CellText.unescape(stored), style));
    } else {
      cells.add(typed(column, type, stored.strip(), style));
    }
  }

  private Cell typed(int column, String type, String stored, Styles.Style style) throws Unreadable {
    return switch (type) {
      case "n" -> new Cell(column, Cell.Kind.NUMBER, stored, style);
      case "s" -> new Cell(column, Cell.Kind.TEXT, texts.get(XmlPart.toInt(stored)), style);
      case "b" ->
          new Cell(
              column,
              Cell.Kind.TEXT,
              stored.equals("1") || stored.equalsIgnoreCase("true") ? "TRUE" : "FALSE",
              style);
      case "d" -> new Cell(column, Cell.Kind.ISO_DATE, stored, style);
      case "e" -> new Cell(column, Cell.Kind.ERROR, stored, style);
      default ->
          throw Unreadable.damaged(
              "cell "
                  + Area.cellName(column, row)
                  + " has the unknown type "
                  + Quotes.around(type));
    };
  }

  @Override
  public void close() throws IOException {
    xml.close();
  }
}

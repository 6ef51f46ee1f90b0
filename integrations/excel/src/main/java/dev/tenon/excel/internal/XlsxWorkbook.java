package dev.tenon.excel.internal;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.poi.openxml4j.exceptions.InvalidFormatException;
import org.apache.poi.openxml4j.exceptions.OpenXML4JException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackagePart;
import org.apache.poi.xssf.eventusermodel.XSSFReader;
import org.apache.poi.xssf.usermodel.XSSFRelation;

/** A workbook of XML parts in a zip file, whose sheets are read as they are needed. */
final class XlsxWorkbook extends Workbook {
  private final Archive archive;
  private final XSSFReader parts;
  private final List<Sheet> sheets = new ArrayList<>();
  private final SharedTexts texts = new SharedTexts();
  private final Styles styles = new Styles();
  private boolean from1904;

  static Workbook read(Archive archive) throws IOException {
    try {
      return new XlsxWorkbook(archive);
    } catch (IOException | OpenXML4JException | RuntimeException e) {
      // POI tells of a malformed package in unchecked exceptions of many kinds.
      IOUtils.closeQuietly(archive, e::addSuppressed);
      throw Unreadable.from(e);
    }
  }

  private XlsxWorkbook(Archive archive) throws IOException, OpenXML4JException {
    this.archive = archive;
    OPCPackage contents = OPCPackage.open(archive);
    if (!contents
        .getPartsByContentType(XSSFRelation.XLSB_BINARY_WORKBOOK.getContentType())
        .isEmpty()) {
      throw new Unreadable("it is an xlsb workbook; save it as xlsx");
    }
    parts = new XSSFReader(contents, /* allowStrictOoxmlFiles= */ true);
    try (XmlPart xml = new XmlPart(parts.getWorkbookData())) {
      loadSheets(xml);
    }
    for (PackagePart part : contents.getPartsByContentType(XSSFRelation.STYLES.getContentType())) {
      try (XmlPart xml = new XmlPart(part.getInputStream())) {
        styles.load(xml);
      }
    }
    for (PackagePart part :
        contents.getPartsByContentType(XSSFRelation.SHARED_STRINGS.getContentType())) {
      try (XmlPart xml = new XmlPart(part.getInputStream())) {
        texts.load(xml);
      }
    }
  }

  private void loadSheets(XmlPart xml) throws IOException, InvalidFormatException {
    while (xml.nextChild(1) && !xml.is("sheets")) {
      from1904 |= xml.is("workbookPr") && xml.flag("date1904");
    }
    while (xml.depth() > 0 && xml.nextChild(2, "sheet")) {
      String name = CellText.unescape(requireNonNullElse(xml.attribute("name"), ""));
      String id = requireNonNullElse(xml.attribute("id"), "");
      // Old macro modules are listed as sheets with no part.
      if (!id.isEmpty() && !parts.getSheetPart(id).getContentType().contains("chartsheet")) {
        sheets.add(
            new Sheet(
                name, id, requireNonNullElse(xml.attribute("state"), "visible").equals("visible")));
      }
    }
    if (sheets.isEmpty()) {
      throw new Unreadable("it is not an xlsx workbook with a sheet of cells");
    }
    xml.verify();
  }

  @Override
  List<Sheet> sheets() {
    return sheets;
  }

  @Override
  boolean countsFrom1904() {
    return from1904;
  }

  @Override
  RowCursor rows(Sheet sheet, Area area) throws IOException {
    try {
      return new XmlRowCursor(new XmlPart(parts.getSheet(sheet.id())), area, texts, styles);
    } catch (InvalidFormatException e) {
      throw Unreadable.from(e);
    }
  }

  @Override
  List<Area> totalsIn(Sheet sheet) throws IOException {
    try {
      return declaredTotals(sheet);
    } catch (Unreadable partsThatHoldNoCellsMayBeBroken) {
      return List.of();
    }
  }

  private List<Area> declaredTotals(Sheet sheet) throws IOException {
    List<Area> totals = new ArrayList<>();
    for (String part : tablesIn(sheet)) {
      InputStream bytes = archive.open(part);
      if (bytes != null) {
        try (XmlPart table = new XmlPart(bytes)) {
          Area all = Area.ofReference(table.attribute("ref"));
          int count = table.number("totalsRowCount", 0);
          if (all != null && count > 0) {
            totals.add(all.fromRow(all.lastRow() - count + 1));
          }
        }
      }
    }
    return totals;
  }

  private List<String> tablesIn(Sheet sheet) throws IOException {
    String own;
    try {
      own = parts.getSheetPart(sheet.id()).getPartName().getName().substring(1);
    } catch (InvalidFormatException e) {
      throw Unreadable.from(e);
    }
    String folder = FilenameUtils.getPath(own);
    InputStream links = archive.open(folder + "_rels/" + FilenameUtils.getName(own) + ".rels");
    List<String> tables = new ArrayList<>();
    if (links != null) {
      try (XmlPart xml = new XmlPart(links)) {
        while (xml.nextItem(1, "Relationship")) {
          String target = requireNonNullElse(xml.attribute("Target"), "");
          if (requireNonNullElse(xml.attribute("Type"), "").endsWith("/table")) {
            tables.add(
                requireNonNullElse(
                    FilenameUtils.normalize(
                        target.startsWith("/") ? target.substring(1) : folder + target, true),
                    ""));
          }
        }
      }
    }
    return tables;
  }

  @Override
  public void close() throws IOException {
    archive.close();
  }
}

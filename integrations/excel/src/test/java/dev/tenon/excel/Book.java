package dev.tenon.excel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Puts a workbook together from XML, to store things in ways that no one library would. */
final class Book {
  private static final String MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
  private static final String RELATIONS =
      "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  private static final String TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.";

  /**
   * Styles 1 to 8: a date, a time, elapsed time, a postal code, francs, two foreign dates, 0.00.
   */
  private static final String STYLES =
      """
      <numFmts><numFmt numFmtId='164' formatCode='00000'/>
      <numFmt numFmtId='165' formatCode='0.00 "days" [$CHF]'/>
      <numFmt numFmtId='166' formatCode='d "de" mmmm "de" yyyy'/></numFmts>
      <cellXfs><xf/><xf numFmtId='14'/><xf numFmtId='21'/><xf numFmtId='46'/><xf numFmtId='164'/>
      <xf numFmtId='165'/><xf numFmtId='166'/><xf numFmtId='31'/><xf numFmtId='2'/></cellXfs>""";

  private final Map<String, String> parts = new LinkedHashMap<>();
  private final List<String> sheets = new ArrayList<>();
  private String properties = "";
  private UnaryOperator<String> edit = xml -> xml;

  /** A workbook whose sheet Data has these rows. */
  static Book of(String... rows) {
    return new Book().sheet("name='Data'", rows);
  }

  static String text(String text) {
    return "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
  }

  static String number(Object number) {
    return "<c><v>" + number + "</v></c>";
  }

  static String row(int number, String... cells) {
    return "<row r='" + number + "'>" + String.join("", cells) + "</row>";
  }

  Book sheet(String attributes, String... rows) {
    sheets.add(attributes);
    return part(
        "xl/worksheets/s" + sheets.size() + ".xml",
        root(
            "worksheet",
            "<dimension ref='A1'/><sheetData>" + String.join("", rows) + "</sheetData>"));
  }

  Book shared(String items) {
    return part("xl/sharedStrings.xml", root("sst", items));
  }

  Book from1904() {
    properties = "<workbookPr date1904='1'/>";
    return this;
  }

  Book part(String name, String xml) {
    parts.put(name, xml);
    return this;
  }

  /** Changes the text of every part. */
  Book edited(UnaryOperator<String> edit) {
    this.edit = edit;
    return this;
  }

  InputStream open() {
    return new ByteArrayInputStream(bytes());
  }

  byte[] bytes() {
    addIndexes();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(edit.apply(part.getValue()).getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private void addIndexes() {
    StringBuilder listed = new StringBuilder();
    StringBuilder related = new StringBuilder();
    StringBuilder types =
        new StringBuilder(
            override("workbook", "sheet.main")
                + override("styles", "styles")
                + override("sharedStrings", "sharedStrings"));
    for (int i = 1; i <= sheets.size(); i++) {
      listed.append("<sheet %s sheetId='%d' r:id='s%d'/>".formatted(sheets.get(i - 1), i, i));
      related.append(relation("s" + i, "worksheet", "worksheets/s" + i + ".xml"));
      types.append(override("worksheets/s" + i, "worksheet"));
    }
    part("xl/workbook.xml", root("workbook", properties + "<sheets>" + listed + "</sheets>"));
    part("xl/styles.xml", root("styleSheet", STYLES));
    part("xl/_rels/workbook.xml.rels", index("Relationships", "relationships", related));
    part(
        "_rels/.rels",
        index(
            "Relationships", "relationships", relation("w", "officeDocument", "xl/workbook.xml")));
    types.append("<Default Extension='xml' ContentType='application/xml'/>");
    types.append(
        "<Default Extension='rels' ContentType='application/vnd.openxmlformats-package.relationships+xml'/>");
    part("[Content_Types].xml", index("Types", "content-types", types));
  }

  private static String root(String name, String content) {
    return "<%s xmlns='%s' xmlns:r='%s'>%s</%s>".formatted(name, MAIN, RELATIONS, content, name);
  }

  private static String index(String name, String space, CharSequence content) {
    return "<%s xmlns='http://schemas.openxmlformats.org/package/2006/%s'>%s</%s>"
        .formatted(name, space, content, name);
  }

  private static String relation(String id, String type, String target) {
    return "<Relationship Id='%s' Type='%s/%s' Target='%s'/>"
        .formatted(id, RELATIONS, type, target);
  }

  private static String override(String part, String type) {
    return "<Override PartName='/xl/%s.xml' ContentType='%s%s+xml'/>".formatted(part, TYPE, type);
  }
}

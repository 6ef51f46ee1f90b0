package dev.tenon.excel.internal;

import dev.tenon.internal.Quotes;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** One XML part of a workbook, walked an element at a time in bounded memory. */
final class XmlPart implements Closeable {
  /** The most bytes of one item, such as a row. A parser holds a whole text or attribute. */
  private static final int MAX_ITEM_BYTES = 8 << 20;

  private static final int MAX_DEPTH = 50;

  private final InputStream bytes;
  private final XMLStreamReader xml;
  private long itemBytes;
  private int depth;

  /** Takes over the stream, and stops on the root element. */
  XmlPart(InputStream bytes) throws IOException {
    this.bytes = bytes;
    try {
      xml = factory().createXMLStreamReader(new Metered(bytes));
    } catch (XMLStreamException e) {
      throw Unreadable.from(e);
    }
    nextChild(0);
  }

  private static XMLInputFactory factory() {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    // With no DTD these count only the likes of &amp;, of which Java 24 allows just 100,000.
    factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
    factory.setProperty("jdk.xml.totalEntitySizeLimit", "0");
    return factory;
  }

  /** How deep the current element is; the root is at 1. */
  int depth() {
    return depth;
  }

  /** Moves to the next child of the element at this depth, or to that element's end. */
  boolean nextChild(int parent) throws IOException {
    while (true) {
      int event = next();
      if (event == XMLStreamConstants.START_ELEMENT && depth == parent + 1) {
        return true;
      }
      if (depth < parent) {
        return false;
      }
    }
  }

  /** The same, passing over children of other names. */
  boolean nextChild(int parent, String name) throws IOException {
    while (nextChild(parent)) {
      if (is(name)) {
        return true;
      }
    }
    return false;
  }

  /** The same, for children of which there may be any number. Each has the limit to itself. */
  boolean nextItem(int parent, String name) throws IOException {
    itemBytes = 0;
    return nextChild(parent, name);
  }

  /** Passes over the current element, whose children are such items. */
  void skipItems() throws IOException {
    for (int list = depth; nextChild(list); ) {
      itemBytes = 0;
    }
  }

  boolean is(String name) {
    return xml.getLocalName().equals(name);
  }

  /** An attribute in any namespace, as strict and transitional workbooks differ in those. */
  @Nullable String attribute(String name) {
    return xml.getAttributeValue(null, name);
  }

  boolean flag(String name) {
    String value = attribute(name);
    return "1".equals(value) || "true".equals(value);
  }

  int number(String name, int otherwise) throws Unreadable {
    String value = attribute(name);
    return value == null ? otherwise : toInt(value);
  }

  static int toInt(String text) throws Unreadable {
    try {
      return Integer.parseInt(text.strip());
    } catch (NumberFormatException e) {
      throw Unreadable.damaged(Quotes.around(text) + " stands where a whole number belongs");
    }
  }

  /** The text of the current element, which is read to its end. */
  String text() throws IOException {
    int own = depth;
    StringBuilder text = new StringBuilder();
    for (int event = next(); depth >= own; event = next()) {
      if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
        text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
      }
    }
    return text.toString();
  }

  /** Passes over the rest, so that the archive can tell whether what was read is whole. */
  void verify() throws IOException {
    IOUtils.consume(bytes);
  }

  private int next() throws IOException {
    try {
      int event = xml.next();
      if (event == XMLStreamConstants.END_ELEMENT) {
        depth--;
      } else if (event == XMLStreamConstants.START_ELEMENT && ++depth > MAX_DEPTH) {
        throw new Unreadable("its XML is nested deeper than the limit of " + MAX_DEPTH);
      }
      return event;
    } catch (XMLStreamException e) {
      throw Unreadable.from(e);
    }
  }

  @Override
  public void close() throws IOException {
    bytes.close();
  }

  private final class Metered extends ProxyInputStream {
    Metered(InputStream in) {
      super(in);
    }

    @Override
    protected void afterRead(int count) throws IOException {
      itemBytes += count;
      if (itemBytes > MAX_ITEM_BYTES) {
        throw new Unreadable(
            "one row or text unpacks to more than the limit of " + MAX_ITEM_BYTES + " bytes");
      }
    }

    /** The parser closes its input at the end, but the part may still be verified. */
    @Override
    public void close() {}
  }
}

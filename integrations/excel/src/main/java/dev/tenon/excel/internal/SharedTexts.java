package dev.tenon.excel.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The texts that a workbook's cells refer to by number. They are all held in memory. */
final class SharedTexts {
  /** About what a string and the reference to it take, besides the characters. */
  private static final int OVERHEAD_BYTES = 52;

  private final List<String> texts = new ArrayList<>();

  /** Adds the texts of a part, and fails before they can exhaust the heap. */
  void load(XmlPart xml) throws IOException {
    long limit = Runtime.getRuntime().maxMemory() / 2;
    long held = 0;
    while (xml.nextItem(1, "si")) {
      String text = CellText.read(xml);
      held += OVERHEAD_BYTES + (long) Character.BYTES * text.length();
      if (held > limit) {
        throw new Unreadable(
            "its distinct texts are over the limit of half the heap, "
                + limit
                + " bytes; raise -Xmx");
      }
      texts.add(text);
    }
    xml.verify();
  }

  String get(int index) throws Unreadable {
    if (index < 0 || index >= texts.size()) {
      throw Unreadable.damaged("a cell refers to text " + index + ", which is not there");
    }
    return texts.get(index);
  }
}

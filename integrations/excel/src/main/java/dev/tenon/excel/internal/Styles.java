package dev.tenon.excel.internal;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.apache.poi.ss.usermodel.DateUtil;
import org.jspecify.annotations.Nullable;

/** What a workbook's cell styles say about the meaning of values. */
final class Styles {
  private static final Pattern ELAPSED = Pattern.compile("(?i)\\[(h+|m+|s+)]");
  private static final Pattern DATED = Pattern.compile("(?i)y|mmm|d[-/.]m|m[-/.]d");
  private static final Pattern ZEROS = Pattern.compile("(0{1,30})(?:\\.(0{1,30}))?");

  /** Four times what Excel allows. */
  private static final int MAX_STYLES = 1 << 18;

  private final List<Style> styles = new ArrayList<>();

  /** What a number is shown as. */
  enum Shows {
    NUMBER,
    /** A day of the calendar, perhaps with a time. */
    DATE,
    /** A time of day, or what is not known to have a date. */
    MOMENT,
    DURATION
  }

  /**
   * One style.
   *
   * @param digits how many digits a whole number is padded to, as a postal code is
   * @param decimals how many decimals a plain format such as 0.00 shows
   * @param quoted whether the cell was typed with an apostrophe first
   */
  record Style(Shows shows, int digits, int decimals, boolean quoted) {
    static final Style GENERAL = new Style(Shows.NUMBER, 0, 0, false);
  }

  /** Adds the styles of a part. */
  void load(XmlPart xml) throws IOException {
    Map<Integer, Style> formats = new HashMap<>();
    while (xml.nextChild(1)) {
      if (xml.is("numFmts")) {
        while (xml.nextChild(2, "numFmt")) {
          int id = xml.number("numFmtId", 0);
          formats.put(id, ofCode(requireNonNullElse(xml.attribute("formatCode"), "")));
        }
      } else if (xml.is("cellXfs")) {
        loadCellStyles(xml, formats);
        break;
      } else {
        xml.skipItems();
      }
    }
    xml.verify();
  }

  private void loadCellStyles(XmlPart xml, Map<Integer, Style> formats) throws IOException {
    while (xml.nextItem(2, "xf")) {
      if (styles.size() == MAX_STYLES) {
        throw new Unreadable("it has more cell styles than the limit of " + MAX_STYLES);
      }
      int id = xml.number("numFmtId", 0);
      Style format = formats.containsKey(id) ? formats.get(id) : builtIn(id);
      styles.add(
          new Style(format.shows(), format.digits(), format.decimals(), xml.flag("quotePrefix")));
    }
  }

  /** That of a number format, by its code, or by its number where it has none. */
  static Style of(int id, @Nullable String code, boolean quoted) {
    Style format = code == null || code.startsWith("reserved-") ? builtIn(id) : ofCode(code);
    return new Style(format.shows(), format.digits(), format.decimals(), quoted);
  }

  private static Style builtIn(int id) {
    // East Asian and Thai versions of Excel have dates of their own, which POI does not list.
    if ((id >= 27 && id <= 36) || (id >= 50 && id <= 58) || (id >= 71 && id <= 81)) {
      return new Style(Shows.MOMENT, 0, 0, false);
    }
    return ofCode(requireNonNullElse(BuiltinFormats.getBuiltinFormat(id), ""));
  }

  private static Style ofCode(String code) {
    if (ELAPSED.matcher(code).find()) {
      return new Style(Shows.DURATION, 0, 0, false);
    }
    // POI knows few of the words that may stand in quotes, as in: d "de" mmmm.
    String bare = code.replaceAll("\"[^\"]*\"", "");
    if (DateUtil.isADateFormat(-1, bare)) {
      // A duration may be shown as `d hh:mm`, but never with a year or a month's name.
      boolean hasDate = DATED.matcher(bare.replaceAll("\\[[^]]*]|\\\\.", "")).find();
      return new Style(hasDate ? Shows.DATE : Shows.MOMENT, 0, 0, false);
    }
    Matcher zeros = ZEROS.matcher(code);
    if (!zeros.matches()) {
      return Style.GENERAL;
    }
    int decimals = requireNonNullElse(zeros.group(2), "").length();
    return new Style(Shows.NUMBER, zeros.group(1).length(), decimals, false);
  }

  Style get(int index) {
    return index >= 0 && index < styles.size() ? styles.get(index) : Style.GENERAL;
  }
}

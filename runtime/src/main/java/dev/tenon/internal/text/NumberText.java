package dev.tenon.internal.text;

import dev.tenon.internal.Digits;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads numbers as people and spreadsheets write them, and refuses one that has two readings. */
public final class NumberText {

  /** From this many digits on, a spreadsheet shows and saves a number rounded, as 1.23E+11. */
  private static final int SPREADSHEET_DIGITS = 12;

  private static final char NO_MARK = 0;
  private static final Pattern SHAPE =
      Pattern.compile("([+-]?)([0-9.,][0-9., ']*+)([eE][+-]?[0-9]{1,9})?");

  /** Digits in threes, or in the Indian way, with one kind of separator. */
  private static final Pattern GROUPED =
      Pattern.compile(
          "[1-9][0-9]{0,2}([., '])[0-9]{3}(?:\\1[0-9]{3})*+|[1-9][0-9]?(?:,[0-9]{2}(?=,))++,[0-9]{3}");

  private static final Pattern UNIT = Pattern.compile("%|[A-Z]{0,2}\\p{Sc}");
  private static final Pattern SIGNS = Pattern.compile("[-+()]*");

  /** As in 45,- on a price tag, where the dash is no minus. */
  private static final Pattern NO_CENTS = Pattern.compile("(?<=[0-9])[.,]--?$");

  private static final Pattern DIGITS = Pattern.compile("[0-9]*+");
  private static final Pattern GROUP_OR_FRACTION = Pattern.compile("[1-9][0-9]{0,2}[.,][0-9]{3}");

  private static final Pattern POINT_BEFORE_THREE =
      Pattern.compile("[^0-9.,]*+[1-9][0-9]{0,2}\\.[0-9]{3}[^0-9.,]*+");

  /** A comma that cannot group digits, or points that must. */
  private static final Pattern FOR_COMMA =
      Pattern.compile(
          "[^0-9.,]*+(?![1-9][0-9]{0,2},[0-9]{3}(?![0-9]))(?:[0-9][0-9.'\\h]*+,[0-9]++|[1-9][0-9]{0,2}(?:\\.[0-9]{3}){2,}+)[^0-9.,]*+");

  private final ValueStyle style;

  public NumberText(ValueStyle style) {
    this.style = style;
  }

  /**
   * Whether it is a number such as 1.200, whose point would group digits if commas were the decimal
   * mark.
   */
  public static boolean hasPointBeforeThreeDigits(String text) {
    return text.indexOf('.') > 0 && POINT_BEFORE_THREE.matcher(text).matches();
  }

  /** Whether it is a number that cannot have been written with a decimal point. */
  public static boolean provesDecimalComma(String text) {
    // Matching a file's first thousand rows would have a new JVM spend 0.3 s compiling the matcher.
    return (text.indexOf(',') >= 0 || text.indexOf('.') != text.lastIndexOf('.'))
        && FOR_COMMA.matcher(text).matches();
  }

  public BigDecimal toDecimal(String text) {
    return decimal(text, plain(text, false));
  }

  public double toDouble(String text) {
    Double special = special(text);
    return special != null
        ? special
        : finite(text, Double.parseDouble(plain(text, false)), "double");
  }

  public float toFloat(String text) {
    Double special = special(text);
    return (float)
        (special != null ? special : finite(text, Float.parseFloat(plain(text, false)), "float"));
  }

  /** A whole number that fits in a signed type of this many bits. */
  public long toWhole(String text, int bits, String type) {
    BigInteger value = toWhole(text);
    if (value.bitLength() >= bits) {
      throw Refusal.bad(text, "does not fit in the type " + type);
    }
    return value.longValue();
  }

  public BigInteger toWhole(String text) {
    BigDecimal value = decimal(text, plain(text, true));
    if (value.stripTrailingZeros().scale() > 0) {
      Refusal refusal = Refusal.bad(text, "is not a whole number");
      boolean mayGroup = style.hasOptions() && style.decimalMark() == ValueStyle.UNKNOWN_MARK;
      throw mayGroup && GROUP_OR_FRACTION.matcher(text).matches()
          ? refusal.advising("if its point groups thousands, say decimalMark(',')")
          : refusal;
    }
    if (value.signum() != 0
        && value.scale() < 0
        && value.precision() - value.scale() >= SPREADSHEET_DIGITS) {
      throw Refusal.bad(text, "has lost digits, as long numbers do in a spreadsheet")
          .advising("export them in full");
    }
    return value.toBigIntegerExact();
  }

  /** NaN or an infinity, if the text is a word for one. */
  public static @Nullable Double special(String text) {
    return switch (Names.trim(text).toLowerCase(Locale.ROOT)) {
      case "nan" -> Double.NaN;
      case "inf", "+inf", "infinity", "+infinity" -> Double.POSITIVE_INFINITY;
      case "-inf", "-infinity" -> Double.NEGATIVE_INFINITY;
      default -> null;
    };
  }

  private static double finite(String text, double value, String type) {
    if (Double.isInfinite(value)) {
      throw Refusal.bad(text, "does not fit in the type " + type);
    }
    return value;
  }

  private static BigDecimal decimal(String text, String plain) {
    BigDecimal value = new BigDecimal(plain);
    if (Math.abs(value.scale()) > Digits.MOST) {
      throw tooLong(text);
    }
    return value;
  }

  private static Refusal tooLong(String text) {
    return Refusal.bad(text, "is longer than a number may be, " + Digits.MOST + " digits");
  }

  /** The number as Java spells it. */
  private String plain(String text, boolean whole) {
    if (Digits.areTooMany(text)) {
      throw tooLong(text);
    }
    String number = withoutCurrency(ascii(Names.trim(text)));
    int percent = style.readsPercentages() ? number.indexOf('%') : -1;
    if (percent < 0) {
      return plain(text, number, whole);
    }
    BigDecimal hundredths = decimal(text, plain(text, without(number, percent, 1), false));
    return hundredths.movePointLeft(2).toString();
  }

  private String withoutCurrency(String number) {
    for (String currency : style.currencies()) {
      String sign = ascii(currency);
      int at = number.indexOf(sign);
      if (at >= 0) {
        return without(number, at, sign.length());
      }
    }
    return number;
  }

  /** Without a unit and the spaces around it, unless that stands among the digits. */
  private static String without(String number, int at, int length) {
    String before = number.substring(0, at).stripTrailing();
    String after = number.substring(at + length).stripLeading();
    return SIGNS.matcher(before).matches() || SIGNS.matcher(after).matches()
        ? before + after
        : number;
  }

  /** The percent or currency sign without which a text would be a number, or the empty string. */
  public static String unitOf(String text) {
    String number = ascii(Names.trim(text));
    Matcher unit = UNIT.matcher(number);
    return unit.find()
            && SHAPE
                .matcher(withLeadingMinus(without(number, unit.start(), unit.group().length())))
                .matches()
        ? unit.group()
        : "";
  }

  /** Not {@link #UNIT}, whose search takes a third of the time that a refusal does. */
  private static boolean hasUnitSign(String text) {
    for (int i = 0; i < text.length(); i++) {
      int c = text.codePointAt(i);
      if (c == '%' || Character.getType(c) == Character.CURRENCY_SYMBOL) {
        return true;
      }
    }
    return false;
  }

  private Refusal notANumber(String text, String number) {
    Refusal refusal = Refusal.bad(text, "is not a number");
    if (!hasUnitSign(number)) {
      return refusal;
    }
    String sign = unitOf(number);
    if (!style.hasOptions() || sign.isEmpty()) {
      return refusal.advising("its unit would be lost, so read it as a String and convert that");
    } else if (sign.equals("%")) {
      return refusal.advising("to read it as hundredths, say percentages()");
    }
    return refusal.advising(
        style.currencies().isEmpty()
            ? "if all the amounts are in " + sign + ", say currency(\"" + sign + "\")"
            : "its currency is not " + String.join(" or ", style.currencies()));
  }

  private String plain(String text, String number, boolean whole) {
    Matcher shape = SHAPE.matcher(withLeadingMinus(number));
    if (!shape.matches()) {
      throw notANumber(text, number);
    }
    String body = shape.group(2);
    String exponent = Objects.requireNonNullElse(shape.group(3), "");
    char mark = style.decimalMark();
    if (mark == ValueStyle.UNKNOWN_MARK) {
      mark =
          exponent.isEmpty() && GROUP_OR_FRACTION.matcher(body).matches()
              ? markBeforeThreeDigits(text, shape.group(1), body, whole)
              : evidentMark(body);
    }
    int markAt = mark == NO_MARK ? -1 : body.indexOf(mark);
    String units = markAt < 0 ? body : body.substring(0, markAt);
    String fraction = markAt < 0 ? "" : body.substring(markAt + 1);
    if (GROUPED.matcher(units).matches()) {
      units = withoutMarks(units);
    }
    String digits = units + fraction;
    if (digits.isEmpty() || !DIGITS.matcher(digits).matches()) {
      boolean declared = style.decimalMark() != ValueStyle.UNKNOWN_MARK;
      throw Refusal.bad(
          text, "is not a number" + (declared ? " under decimalMark('" + mark + "')" : ""));
    }
    return shape.group(1) + units + (fraction.isEmpty() ? "" : "." + fraction) + exponent;
  }

  /** The last point or comma is the decimal mark, unless it stands more than once. */
  private static char evidentMark(String body) {
    int last = Math.max(body.lastIndexOf('.'), body.lastIndexOf(','));
    return last >= 0 && body.indexOf(body.charAt(last)) == last ? body.charAt(last) : NO_MARK;
  }

  private char markBeforeThreeDigits(String text, String sign, String body, boolean whole) {
    char mark = body.charAt(body.length() - 4);
    if (mark == '.' && !style.pointMayGroup()) {
      return mark;
    }
    if (whole && !body.endsWith("000")) {
      return NO_MARK;
    }
    throw Refusal.ambiguous(
        text,
        sign + withoutMarks(body),
        new BigDecimal(sign + body.replace(',', '.')).stripTrailingZeros().toPlainString(),
        style.hasOptions()
            ? "choose with decimalMark('.') or decimalMark(',')"
            : "write it as a plain number");
  }

  private static String withoutMarks(String grouped) {
    StringBuilder digits = new StringBuilder(grouped.length());
    grouped.chars().filter(c -> c >= '0').forEach(c -> digits.append((char) c));
    return digits.toString();
  }

  /** Accountants write (45), and some ledgers 45-, for -45. */
  private static String withLeadingMinus(String text) {
    if (text.endsWith("-")) {
      Matcher noCents = NO_CENTS.matcher(text);
      return noCents.find()
          ? text.substring(0, noCents.start() + 1)
          : "-" + text.substring(0, text.length() - 1);
    }
    return text.startsWith("(") && text.endsWith(")")
        ? "-" + text.substring(1, text.length() - 1)
        : text;
  }

  /** Replaces the typographic and full-width characters that locales put in numbers. */
  private static String ascii(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      char c = chars[i];
      chars[i] =
          switch (c) {
            case '\u2212' -> '-';
            case '\u2019' -> '\'';
            case '\u00A0', '\u202F', '\u2009' -> ' ';
            // Not NFKC, which would also turn a footnote's superscript into a digit.
            default -> c >= '\uFF01' && c <= '\uFF5E' ? (char) (c - '\uFF01' + '!') : c;
          };
    }
    return new String(chars);
  }
}

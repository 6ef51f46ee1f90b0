package dev.tenon.spi;

import dev.tenon.internal.text.NumberText;
import dev.tenon.internal.text.Refusal;
import dev.tenon.internal.text.ValueStyle;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** How a text spells a number, as the further arguments of {@code toDecimal} and its like say. */
public final class NumberForm {
  static final NumberForm UNSTATED = of();

  private final NumberText numbers;

  private NumberForm(ValueStyle style) {
    numbers = new NumberText(style);
  }

  /** Each mark is a point or a comma for the decimal mark, a percent sign, or a currency's sign. */
  public static NumberForm of(String... marks) {
    ValueStyle style = ValueStyle.FIXED;
    List<String> currencies = new ArrayList<>();
    for (String mark : marks) {
      switch (mark) {
        case ".", "," -> style = style.withDecimalMark(mark.charAt(0));
        case "%" -> style = style.withPercentages();
        default -> currencies.add(mark);
      }
    }
    return new NumberForm(style.withCurrencies(currencies.toArray(String[]::new)));
  }

  BigDecimal read(String text, boolean whole) {
    try {
      return whole ? new BigDecimal(numbers.toWhole(text)) : numbers.toDecimal(text);
    } catch (Refusal refusal) {
      throw new BadValue(
          "bad-conversion", text, Texts.show(text) + " " + refusal.cause() + advice(text, refusal));
    }
  }

  private static String advice(String text, Refusal refusal) {
    if (refusal.isAmbiguous()) {
      return "; give its decimal mark as a further argument, \".\" or \",\"";
    }
    String unit = NumberText.unitOf(text);
    return unit.isEmpty()
        ? ""
        : "; to read past its unit, give \"" + unit + "\" as a further argument";
  }
}

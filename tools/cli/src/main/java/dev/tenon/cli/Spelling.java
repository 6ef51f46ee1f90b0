package dev.tenon.cli;

import dev.tenon.internal.text.NumberText;
import dev.tenon.internal.text.ValueStyle;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An option that may make numbers or dates of a column of text.
 *
 * @param argument as Java source
 */
record Spelling(String option, String argument, UnaryOperator<ValueStyle> apply, String remark) {
  private static final int FIRST_YEAR = 1950;
  private static final List<String> LANGUAGES =
      List.of("de", "fr", "es", "it", "pt", "nl", "sv", "da", "nb", "fi", "pl", "cs", "tr", "ru");
  private static final Pattern CODE =
      Pattern.compile("([A-Z]{3})\\h?[-0-9][0-9.,'\\h]*|[-0-9][0-9.,'\\h]*?([A-Z]{3})");

  /** With points it must be padded, or it may as well be a version. */
  private static final Pattern SHORT_YEAR =
      Pattern.compile(
          "(?:\\d\\d?([-/ ])(?:\\d\\d?|\\p{L}{3,9})\\1|\\d\\d\\.\\d\\d\\.)\\d\\d(?: .*)?");

  private static final Pattern NAMED_MONTH = Pattern.compile("(?=.*\\d{4})(?=.*\\p{L}{3}).{8,50}");

  /** The one under which all of some texts are values, if there is one. */
  static Optional<Spelling> forAll(List<String> texts) {
    return texts.isEmpty()
        ? Optional.empty()
        : likely(texts.get(0)).filter(each -> each.reads(texts)).findFirst();
  }

  private static Stream<Spelling> likely(String text) {
    String unit = unitOf(text);
    if (unit.equals("%")) {
      return Stream.of(
          new Spelling(
              "percentages", "", ValueStyle::withPercentages, "Percentages: 12% is read as 0.12."));
    } else if (!unit.isEmpty()) {
      return Stream.of(
          new Spelling(
              "currency",
              JavaText.literal(unit),
              style -> style.withCurrencies(unit),
              "Amounts in " + JavaText.literal(unit) + "."));
    } else if (SHORT_YEAR.matcher(text).matches()) {
      String remark =
          "Its years have two digits, and are taken to be from %d to %d, which is a guess."
              .formatted(FIRST_YEAR, FIRST_YEAR + 99);
      return Stream.of(
          new Spelling(
              "twoDigitYearsFrom",
              String.valueOf(FIRST_YEAR),
              style -> style.withTwoDigitYearsFrom(FIRST_YEAR),
              remark));
    }
    return NAMED_MONTH.matcher(text).matches()
        ? LANGUAGES.stream().map(Spelling::ofLanguage)
        : Stream.of();
  }

  private static Spelling ofLanguage(String tag) {
    Locale locale = Locale.forLanguageTag(tag);
    return new Spelling(
        "locale",
        "Locale.forLanguageTag(" + JavaText.literal(tag) + ")",
        style -> style.withLocale(locale),
        "Its months are taken to be in " + locale.getDisplayLanguage(Locale.ENGLISH) + ".");
  }

  static String unitOf(String text) {
    Matcher coded = CODE.matcher(text);
    if (!coded.matches()) {
      return NumberText.unitOf(text);
    }
    String code = coded.group(coded.group(1) == null ? 2 : 1);
    return Currency.getAvailableCurrencies().stream()
            .anyMatch(each -> each.getCurrencyCode().equals(code))
        ? code
        : "";
  }

  private boolean reads(List<String> texts) {
    Evidence evidence = new Evidence(Candidate.all(apply.apply(ValueStyle.TABLE)));
    texts.forEach(evidence::add);
    return evidence.isTyped();
  }

  boolean isLike(Spelling other) {
    return option.equals(other.option) && argument.equals(other.argument);
  }
}

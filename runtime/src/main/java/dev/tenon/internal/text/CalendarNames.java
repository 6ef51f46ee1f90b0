package dev.tenon.internal.text;

import java.time.DayOfWeek;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a month or a day of the week by the start of its name: in a locale's language, or else in
 * English.
 */
public final class CalendarNames<E extends Enum<E>> {
  private static final List<TextStyle> STYLES =
      List.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT);

  private final List<E> constants;

  /** For each constant, in lower case. */
  private final List<List<String>> names;

  private CalendarNames(E[] constants, Locale locale, BiFunction<E, TextStyle, String> nameOf) {
    this.constants = List.of(constants);
    // Looking names up takes a while in a fresh JVM.
    List<TextStyle> styles = locale.getLanguage().equals("en") ? List.of() : STYLES;
    names =
        Stream.of(constants)
            .map(
                each ->
                    styles.stream()
                        .map(style -> nameOf.apply(each, style).toLowerCase(Locale.ROOT))
                        .toList())
            .toList();
  }

  public static CalendarNames<Month> ofMonths(Locale locale) {
    return new CalendarNames<>(
        Month.values(), locale, (month, style) -> month.getDisplayName(style, locale));
  }

  public static CalendarNames<DayOfWeek> ofDays(Locale locale) {
    return new CalendarNames<>(
        DayOfWeek.values(), locale, (day, style) -> day.getDisplayName(style, locale));
  }

  /**
   * Null if no name starts with these letters in lower case, or if several do, as with juin and
   * juillet.
   */
  public @Nullable E find(String start) {
    List<E> found =
        IntStream.range(0, constants.size())
            .filter(index -> names.get(index).stream().anyMatch(name -> name.startsWith(start)))
            .mapToObj(constants::get)
            .toList();
    if (found.isEmpty()) {
      found =
          constants.stream()
              .filter(each -> each.name().regionMatches(true, 0, start, 0, start.length()))
              .toList();
    }
    return found.size() == 1 ? found.get(0) : null;
  }
}

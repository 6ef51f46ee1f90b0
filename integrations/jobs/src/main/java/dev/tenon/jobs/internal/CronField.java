package dev.tenon.jobs.internal;

import java.util.List;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A field of a Unix cron line, read as the plain numbers that Quartz cannot take amiss. */
enum CronField {
  MINUTE("minute", 0, 59, ""),
  HOUR("hour", 0, 23, ""),
  DAY("day of the month", 1, 31, ""),
  MONTH("month", 1, 12, "jan feb mar apr may jun jul aug sep oct nov dec"),
  WEEKDAY("day of the week", 0, 7, "sun mon tue wed thu fri sat");

  private static final Pattern ITEM =
      Pattern.compile("(?:\\*|(?<from>\\w+)(?:-(?<to>\\w+))?)(?:/(?<step>\\d{1,9}))?");

  private final String title;
  private final int min;
  private final int max;
  private final String names;

  CronField(String title, int min, int max, String names) {
    this.title = title;
    this.min = min;
    this.max = max;
    this.names = names;
  }

  SortedSet<Integer> values(String field) {
    SortedSet<Integer> values = new TreeSet<>();
    for (String item : field.split(",", -1)) {
      add(item, values);
    }
    return values;
  }

  private void add(String text, SortedSet<Integer> values) {
    Matcher item = ITEM.matcher(text);
    if (!item.matches()) {
      throw refused(text, "is not a value, a range or `*`");
    }
    boolean stepped = item.group("step") != null;
    int step = stepped ? Integer.parseInt(item.group("step")) : 1;
    if (step < 1 || step > max - min + 1) {
      throw refused(text, "needs a step from 1 to " + (max - min + 1));
    }
    int from = min;
    int to = max;
    if (item.group("from") != null) {
      from = value(item.group("from"));
      if (item.group("to") != null) {
        to = value(item.group("to"));
      } else if (!stepped) {
        to = from;
      }
    }
    if (this == WEEKDAY && to == 0 && from > 0) {
      to = max; // As in fri-sun.
    }
    if (from > to) {
      throw refused(text, "runs backwards; write two ranges with a comma between");
    }
    for (int value = from; value <= to; value += step) {
      values.add(value);
    }
  }

  private int value(String text) {
    int named = List.of(names.split(" ")).indexOf(text.toLowerCase(Locale.ROOT));
    if (named >= 0) {
      return min + named;
    }
    int number = text.matches("\\d{1,9}") ? Integer.parseInt(text) : -1;
    if (number < min || number > max) {
      String orNames = names.isEmpty() ? "" : ", or one of " + names;
      throw refused(text, "must be from " + min + " to " + max + orNames);
    }
    return number;
  }

  private IllegalArgumentException refused(String text, String why) {
    return new IllegalArgumentException("the " + title + " `" + text + "` " + why);
  }
}

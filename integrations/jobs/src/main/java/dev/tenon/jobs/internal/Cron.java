package dev.tenon.jobs.internal;

import static java.time.ZoneOffset.UTC;
import static java.util.stream.Collectors.joining;

import java.text.ParseException;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Date;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TimeZone;
import org.quartz.CronExpression;

/**
 * The times of a Unix cron line in a zone. Quartz finds them on the wall clock, as if in UTC. Given
 * the zone, it would drop a day's run when the clocks go forward and an hour's when they go back.
 */
public final class Cron {
  private static final int HOURS_IN_A_DAY = 24;
  private static final Map<String, String> SHORTHANDS =
      Map.of(
          "@hourly",
          "0 * * * *",
          "@daily",
          "0 0 * * *",
          "@midnight",
          "0 0 * * *",
          "@weekly",
          "0 0 * * 0",
          "@monthly",
          "0 0 1 * *",
          "@yearly",
          "0 0 1 1 *",
          "@annually",
          "0 0 1 1 *");

  /** Two if both day fields are given, for which one Quartz expression has no form. */
  private final List<CronExpression> alternatives = new ArrayList<>();

  /** The days of the week on which those count. */
  private final Set<DayOfWeek> onlyOn = EnumSet.allOf(DayOfWeek.class);

  private final boolean everyHour;
  private final ZoneId zone;

  private Cron(String[] fields, ZoneId zone) throws ParseException {
    if (fields.length != 5) {
      throw new IllegalArgumentException(
          "it needs five fields (minute, hour, day of the month, month, day of the week),"
              + " as in `0 6 * * 1-5`");
    }
    Set<Integer> hours = CronField.HOUR.values(fields[1]);
    String time = "0 " + list(CronField.MINUTE.values(fields[0])) + " " + list(hours);
    String days = list(CronField.DAY.values(fields[2]));
    String months = list(CronField.MONTH.values(fields[3]));
    // Quartz's Sunday is 1.
    List<Integer> weekdays =
        CronField.WEEKDAY.values(fields[4]).stream().map(day -> day % 7 + 1).toList();
    alternatives.add(new CronExpression(String.join(" ", time, days, months, "?")));
    // As in Vixie cron, a field that only starts with a star counts as one, and both must then
    // match.
    if (fields[2].startsWith("*") || fields[4].startsWith("*")) {
      onlyOn.removeIf(day -> !weekdays.contains(day.getValue() % 7 + 1));
    } else {
      alternatives.add(new CronExpression(String.join(" ", time, "?", months, list(weekdays))));
    }
    alternatives.forEach(expression -> expression.setTimeZone(TimeZone.getTimeZone(UTC)));
    this.everyHour = hours.size() == HOURS_IN_A_DAY;
    this.zone = zone;
  }

  public static Cron parse(String line, ZoneId zone) {
    try {
      Cron cron = new Cron(SHORTHANDS.getOrDefault(line.strip(), line.strip()).split("\\s+"), zone);
      if (cron.next(Instant.EPOCH).isEmpty()) {
        throw new IllegalArgumentException("there is no such date");
      }
      return cron;
    } catch (IllegalArgumentException | ParseException e) {
      throw new IllegalArgumentException("bad cron expression `" + line + "`: " + e.getMessage());
    }
  }

  /** The first time that is later than {@code after}. Quartz looks about a century ahead. */
  public Optional<ZonedDateTime> next(Instant after) {
    LocalDateTime start = LocalDateTime.ofInstant(after, zone);
    ZoneOffsetTransition repeat = zone.getRules().getTransition(start);
    if (repeat != null) {
      // What the wall clock has just shown may come again.
      start = repeat.getDateTimeAfter().minusSeconds(1);
    }
    ZonedDateTime best = null;
    for (Optional<LocalDateTime> wall = nextOnTheWall(start);
        wall.isPresent();
        wall = nextOnTheWall(wall.get())) {
      List<ZonedDateTime> times = timesOf(wall.get());
      for (ZonedDateTime time : times) {
        if (time.toInstant().isAfter(after) && (best == null || time.isBefore(best))) {
          best = time;
        }
      }
      if (!times.isEmpty() && times.get(0).toInstant().isAfter(after)) {
        break;
      }
    }
    return Optional.ofNullable(best);
  }

  /** A line for every hour keeps its pace through a change of the clocks. Any other runs once. */
  private List<ZonedDateTime> timesOf(LocalDateTime wall) {
    ZoneOffsetTransition change = zone.getRules().getTransition(wall);
    if (change != null && change.isGap()) {
      return everyHour ? List.of() : List.of(change.getInstant().atZone(zone));
    }
    ZonedDateTime first = wall.atZone(zone);
    return change != null && everyHour
        ? List.of(first, first.withLaterOffsetAtOverlap())
        : List.of(first);
  }

  private Optional<LocalDateTime> nextOnTheWall(LocalDateTime after) {
    Optional<LocalDateTime> next = nextOnAnyWeekday(after);
    while (next.isPresent() && !onlyOn.contains(next.get().getDayOfWeek())) {
      next = nextOnAnyWeekday(next.get().toLocalDate().atTime(23, 59, 59));
    }
    return next;
  }

  private Optional<LocalDateTime> nextOnAnyWeekday(LocalDateTime after) {
    return alternatives.stream()
        .map(expression -> expression.getTimeAfter(Date.from(after.toInstant(UTC))))
        .filter(Objects::nonNull)
        .map(date -> LocalDateTime.ofInstant(date.toInstant(), UTC))
        .min(Comparator.naturalOrder());
  }

  private static String list(Collection<Integer> values) {
    return values.stream().map(String::valueOf).collect(joining(","));
  }
}

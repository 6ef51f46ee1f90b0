package dev.tenon.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tenon.jobs.internal.Cron;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CronTest {
  private static List<ZonedDateTime> times(String line, String zone, String from, int count) {
    Cron cron = Cron.parse(line, ZoneId.of(zone));
    Instant after = LocalDateTime.parse(from).atZone(ZoneId.of(zone)).toInstant();
    List<ZonedDateTime> times = new ArrayList<>();
    while (times.size() < count) {
      ZonedDateTime time = cron.next(after).orElseThrow();
      times.add(time);
      after = time.toInstant();
    }
    return times;
  }

  // June 2031 starts on a Sunday.
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0 6 * * 1-5     | 2 3 4 5 6 9
          0 6 * * 0       | 1 8 15 22 29 6
          0 6 * * 7       | 1 8 15 22 29 6
          0 6 * * 0-7     | 1 2 3 4 5 6
          0 6 * * 5-7     | 1 6 7 8 13 14
          0 6 * * FRI-sun | 1 6 7 8 13 14
          0 6 * * sun-tue | 1 2 3 8 9 10
          0 6 * * */2     | 1 3 5 7 8 10
          0 6 10 * 5      | 6 10 13 20 27 4
          0 6 1-9/4,30 * * | 1 5 9 30 1 5
          0 6 20/5 jun *  | 20 25 30 20 25 30
          @weekly         | 1 8 15 22 29 6
          0 3 1-7 * */7   | 1 6 3 7 5 2
          0 3 */2 * 1     | 9 23 7 21 11 25
          @midnight       | 1 2 3 4 5 6
          @annually       | 1 1 1 1 1 1
          """)
  void daysAreThoseOfUnixCron(String line, String days) {
    assertThat(times(line, "Asia/Tokyo", "2031-05-31T23:00", 6))
        .map(time -> String.valueOf(time.getDayOfMonth()))
        .containsExactly(days.split(" ", -1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          30 2 * * *     | Europe/Berlin       | 2031-03-29T00:00 | 29T02:30+01:00 30T03:00+02:00 31T02:30+02:00
          0,30 2,3 * * * | Europe/Berlin       | 2031-03-30T00:00 | 30T03:00+02:00 30T03:30+02:00 31T02:00+02:00
          30 * * * *     | Europe/Berlin       | 2031-03-30T01:00 | 30T01:30+01:00 30T03:30+02:00 30T04:30+02:00
          30 2 * * *     | Europe/Berlin       | 2031-10-25T12:00 | 26T02:30+02:00 27T02:30+01:00 28T02:30+01:00
          30 * * * *     | Europe/Berlin       | 2031-10-26T02:00 | 26T02:30+02:00 26T02:30+01:00 26T03:30+01:00
          */30 * * * *   | Europe/Berlin       | 2031-10-26T02:00 | 26T02:30+02:00 26T02:00+01:00 26T02:30+01:00
          @daily         | America/Havana      | 2031-03-07T12:00 | 08T00:00-05:00 09T01:00-04:00 10T00:00-04:00
          45 * * * *     | Australia/Lord_Howe | 2031-04-06T01:00 | 06T01:45+11:00 06T01:45+10:30 06T02:45+10:30
          """)
  void aChangeOfTheClocksNeitherLosesNorDoublesARun(
      String line, String zone, String from, String expected) {
    assertThat(times(line, zone, from, 3))
        .map(time -> time.toOffsetDateTime().toString().substring("2031-01-".length()))
        .containsExactly(expected.split(" ", -1));
  }

  @Test
  void randomLinesAgreeWithAWalkThroughTheCalendar() {
    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      List<Integer> days = random.ints(2, 26, 32).boxed().toList();
      List<Integer> months = List.of(random.nextInt(1, 13), 2, 12);
      int weekday = random.nextInt(8);
      boolean byDay = random.nextBoolean();
      boolean byWeekday = !byDay || random.nextBoolean();
      String line =
          "59 23 %s %s %s"
              .formatted(byDay ? list(days) : "*", list(months), byWeekday ? weekday : "*");
      LocalDate from = LocalDate.of(2031, 1, 1).plusDays(random.nextInt(1500));

      List<ZonedDateTime> expected =
          from.datesUntil(from.plusYears(20))
              .filter(date -> months.contains(date.getMonthValue()))
              .filter(
                  date ->
                      (byDay && days.contains(date.getDayOfMonth()))
                          || (byWeekday && date.getDayOfWeek().getValue() % 7 == weekday % 7))
              .limit(8)
              .map(date -> date.atTime(23, 59).atZone(ZoneOffset.UTC))
              .toList();

      assertThat(times(line, "Z", from + "T00:00", 8)).as(line).isEqualTo(expected);
    }
  }

  private static String list(List<Integer> values) {
    return values.stream().map(String::valueOf).collect(Collectors.joining(","));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0 0 6 ? * 2-6  | it needs five fields
          ''             | it needs five fields
          @reboot        | it needs five fields
          60 6 * * *     | the minute `60` must be from 0 to 59
          0 6 0 * *      | the day of the month `0` must be from 1 to 31
          0 6 L * *      | the day of the month `L` must be from 1 to 31
          0 6 ? * 1      | the day of the month `?` is not a value, a range or `*`
          0 6 * * 8      | the day of the week `8` must be from 0 to 7, or one of sun mon
          0 6, * * *     | the hour `` is not a value
          0 22-2 * * *   | the hour `22-2` runs backwards
          */0 * * * *    | the minute `*/0` needs a step from 1 to 60
          */90 * * * *   | the minute `*/90` needs a step from 1 to 60
          0 6 30 2 *     | there is no such date
          """)
  void aBadLineIsRefused(String line, String why) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Cron.parse(line, ZoneOffset.UTC))
        .withMessageStartingWith("bad cron expression `" + line + "`: " + why);
  }
}

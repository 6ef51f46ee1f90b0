package dev.tenon.io.internal.values;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.internal.text.PlainTimestamp;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PlainTimestampTest {
  private static final List<String> FORMS =
      List.of(
          "2020-02-29 23:59:59.5+00",
          "1969-12-31T00:00:00Z",
          "0001-01-01 10:20:30.123456789-11:30",
          "9999-12-31T13:05:06");

  private static PlainTimestamp read(String text) {
    byte[] bytes = ("x" + text).getBytes(UTF_8);
    return PlainTimestamp.of(bytes, 1, bytes.length - 1);
  }

  @Test
  void whatItTakesIsWhatJavaReads() {
    assertThat(FORMS).allMatch(form -> read(form) != null);
    Random random = new Random(1);
    int taken = 0;
    for (int i = 0; i < 50_000; i++) {
      StringBuilder text = new StringBuilder(FORMS.get(random.nextInt(FORMS.size())));
      int at = random.nextInt(text.length());
      text.replace(
          at,
          at + random.nextInt(2),
          "0123456789-+:.TZ é".substring(random.nextInt(18)).substring(0, random.nextInt(2)));
      PlainTimestamp plain = read(text.toString());
      if (plain != null) {
        taken++;
        String iso = text.toString().replace(' ', 'T');
        if (plain.hasOffset()) {
          assertThat(plain.local().atOffset(plain.offset())).isEqualTo(OffsetDateTime.parse(iso));
          assertThat(plain.instant()).isEqualTo(OffsetDateTime.parse(iso).toInstant());
        } else {
          assertThat(plain.local()).isEqualTo(LocalDateTime.parse(iso));
        }
      }
    }
    assertThat(taken).isBetween(10_000, 40_000);
  }
}

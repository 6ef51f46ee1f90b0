package dev.tenon.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PasswordsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          "jdbc:h2:db;PASSWORD=hunter2" is wrong        | "jdbc:h2:db;PASSWORD=***" is wrong
          jdbc:postgresql://db/a?password=hunter2&ssl=1 | jdbc:postgresql://db/a?password=***&ssl=1
          jdbc:mysql://scott:hunter2@db/a               | jdbc:mysql://scott:***@db/a
          jdbc:oracle:thin:scott/hunter2@db:1521:a      | jdbc:oracle:thin:scott/***@db:1521:a
          jdbc:sqlserver://db;password={hun;t}}er2};a=1 | jdbc:sqlserver://db;password=***;a=1
          password="hunter2" user=scott                 | password=*** user=scott
          password='hunter 2' user=scott                | password=*** user=scott
          jdbc:oracle:thin:@//db:1521/a                 | jdbc:oracle:thin:@//db:1521/a
          """)
  void onlyThePasswordIsMasked(String text, String masked) {
    assertThat(Passwords.masked(text)).isEqualTo(masked);
    assertThat(Passwords.shownBy(new Exception(new Exception(text))))
        .isEqualTo(!text.equals(masked));
    assertThat(Passwords.shownBy(new Exception(masked))).isFalse();
  }
}

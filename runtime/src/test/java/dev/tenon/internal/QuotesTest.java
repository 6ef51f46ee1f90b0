package dev.tenon.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class QuotesTest {
  @Test
  void lineEndsAndNulAreEscaped() {
    assertThat(Quotes.around("a\r\nb\0")).isEqualTo("\"a\\r\\nb\\0\"");
  }
}

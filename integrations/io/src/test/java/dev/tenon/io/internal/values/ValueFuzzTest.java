package dev.tenon.io.internal.values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.FieldType;
import dev.tenon.FieldType.Scalar;
import dev.tenon.internal.text.Refusal;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.spi.Casts;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded fuzzing of the value parsers, against the JDK's formatters and against each other. */
class ValueFuzzTest {
  private static final List<ValueStyle> STYLES =
      List.of(
          ValueStyle.TABLE,
          ValueStyle.TABLE.wherePointMayGroup(),
          ValueStyle.TABLE.withDecimalMark(','),
          ValueStyle.TABLE.withDecimalMark('.').withDateOrder(ValueStyle.DateOrder.MONTH_FIRST));
  private static final List<String> SEEDS =
      List.of(
          "-1,234.50",
          "1.5e10",
          "2021-03-04",
          "Thu, 4 March 2021",
          "25/12/2021 1:05:06.5 pm",
          "2021-03-04T13:05:06+01:00",
          "+999999999-12-31T23:59:59Z",
          "10:30",
          "PT1H30M",
          "36:30:00",
          "true",
          "AQID",
          "0a0b0c0d-0000-4000-8000-000000000001");
  private static final String NOISE = "0123456789999.,-+eE :/TZ'\u00a0٣x";

  private final Random random = new Random(3);

  private static ValueParser parser(FieldType type, ValueStyle style) {
    return ValueParsers.of(type, Optional.empty(), style);
  }

  private String mutated() {
    StringBuilder text = new StringBuilder(SEEDS.get(random.nextInt(SEEDS.size())));
    for (int edits = random.nextInt(4); edits > 0; edits--) {
      int at = random.nextInt(text.length() + 1);
      String put = String.valueOf(NOISE.charAt(random.nextInt(NOISE.length())));
      text.replace(
          at, at + random.nextInt(3), put.repeat(random.nextInt(10) == 0 ? 9 : random.nextInt(2)));
    }
    return text.toString();
  }

  @ParameterizedTest
  @EnumSource(Scalar.class)
  void anyTextIsRefusedOrGivesAValueThatSurvivesPrinting(Scalar type) {
    int accepted = 0;
    for (ValueStyle style : STYLES) {
      ValueParser parser = parser(type, style);
      for (int i = 0; i < 2500; i++) {
        String text = i < 2 ? String.valueOf(i) : mutated();
        Object value;
        try {
          value = parser.parse(text);
        } catch (Refusal refusal) {
          continue;
        }
        accepted++;
        String printed = ValuePrinters.of(type, Optional.empty(), ValueStyle.TABLE).apply(value);
        Object again = parser(type, ValueStyle.TABLE).parse(printed);
        assertThat(Casts.toText(again)).as(text).isEqualTo(Casts.toText(value));
      }
    }
    assertThat(accepted).isPositive();
  }

  @Test
  void theQuickReadingOfANumberIsTheCarefulOne() {
    for (int i = 0; i < 30_000; i++) {
      ValueStyle style = STYLES.get(i % STYLES.size());
      StringBuilder digits = new StringBuilder(random.nextBoolean() ? "-" : "");
      random.ints(random.nextInt(22), 0, 10).forEach(digits::append);
      String text =
          digits
              .insert(random.nextInt(digits.length() + 1), List.of("", ".", ",").get(i % 3))
              .toString();
      text = i % 7 == 0 ? text.replaceAll("(?<=[.,])\\d*", "0".repeat(random.nextInt(5))) : text;
      byte[] buffer = ("7" + text + "7.7777777".substring(i % 10)).getBytes(StandardCharsets.UTF_8);

      long whole = new PlainNumbers(style).toWhole(buffer, 1, text.length());
      if (whole != PlainNumbers.NOT_PLAIN) {
        assertThat(parser(Scalar.LONG, style).parse(text)).as(text).isEqualTo(whole);
      }
      double fraction = new PlainNumbers(style).toDouble(buffer, 1, text.length());
      if (!Double.isNaN(fraction)) {
        assertThat(parser(Scalar.DOUBLE, style).parse(text)).as(text).isEqualTo(fraction);
      }
      BigDecimal decimal = new PlainNumbers(style).toDecimal(buffer, 1, text.length());
      if (decimal != null) {
        assertThat(parser(Scalar.DECIMAL, style).parse(text)).as(text).isEqualTo(decimal);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"en-US", "de-DE", "de-CH", "fr-FR", "sv-SE", "pt-BR"})
  void aLocalesNumberIsReadRightOrCalledAmbiguous(String language) {
    DecimalFormat format =
        new DecimalFormat(
            "#,##0.####", DecimalFormatSymbols.getInstance(Locale.forLanguageTag(language)));
    ValueParser told =
        parser(
            Scalar.DECIMAL,
            ValueStyle.TABLE.withDecimalMark(
                format.getDecimalFormatSymbols().getDecimalSeparator()));
    ValueParser untold = parser(Scalar.DECIMAL, ValueStyle.TABLE.wherePointMayGroup());
    for (int i = 0; i < 3000; i++) {
      BigDecimal number =
          BigDecimal.valueOf(random.nextLong() >> random.nextInt(20, 64), random.nextInt(5));
      String text = format.format(number);

      assertThat((BigDecimal) told.parse(text)).as(text).isEqualByComparingTo(number);
      if (text.matches("\\D?[1-9]\\d{0,2}[.,]\\d{3}")) {
        assertThatThrownBy(() -> untold.parse(text)).hasMessageContaining("decimalMark");
      } else {
        assertThat((BigDecimal) untold.parse(text)).as(text).isEqualByComparingTo(number);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "uuuu/M/d",
        "dd.MM.uuuu",
        "d MMM uuuu",
        "EEEE, MMMM d, uuuu",
        "M/d/uuuu",
        "dd-MM-uuuu"
      })
  void aDateIsReadRightOrCalledAmbiguous(String pattern) {
    DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern + " h:mm:ss a", Locale.ENGLISH);
    ValueParser parser = parser(Scalar.DATE_TIME, ValueStyle.TABLE);
    for (int i = 0; i < 2000; i++) {
      LocalDateTime moment = LocalDateTime.ofEpochSecond(random.nextInt(), 0, ZoneOffset.UTC);
      String text = format.format(moment);
      int day = moment.getDayOfMonth();

      if (text.matches("\\d\\d?[/-].*") && day <= 12 && day != moment.getMonthValue()) {
        assertThatThrownBy(() -> parser.parse(text)).hasMessageContaining("dayFirst");
      } else {
        assertThat(parser.parse(text)).as(text).isEqualTo(moment);
      }
    }
  }
}

package dev.tenon.io;

import static dev.tenon.io.Outcome.utf8;
import static dev.tenon.io.Outcome.written;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.annotations.Field;
import dev.tenon.annotations.Schema;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random values of every single type are written and read back. */
class RoundTripTest {
  private static final RecordSchema<Everything> SCHEMA = RoundTripTest_EverythingSchema.INSTANCE;
  private static final List<String> PIECES =
      List.of(
          "a", " ", ",", ";", "|", "\t", "\"", "\n", "\r", "\\", "é", "😀", "\u2028", "\0", "#",
          "=", "1");

  @Schema
  @SuppressWarnings("ArrayRecordComponent") // The comparison below looks inside.
  record Everything(
      boolean flag,
      byte tiny,
      short small,
      int count,
      long id,
      float rough,
      double fine,
      char letter,
      String text,
      BigDecimal amount,
      BigInteger huge,
      UUID uuid,
      byte[] bytes,
      DayOfWeek weekday,
      LocalDate day,
      LocalTime time,
      LocalDateTime local,
      Instant instant,
      OffsetDateTime offset,
      Duration span,
      Integer maybeCount,
      Long maybeId,
      Double maybeFine,
      @Field(format = "dd.MM.yyyy HH:mm") Instant patterned) {}

  private static Everything random(Random random) {
    byte[] bytes = new byte[random.nextInt(5)];
    random.nextBytes(bytes);
    LocalDate day = LocalDate.ofEpochDay(random.nextInt(-1_000_000, 4_000_000));
    LocalTime time =
        LocalTime.ofSecondOfDay(random.nextInt(1440) * 60L)
            .plusNanos(random.nextBoolean() ? 0 : random.nextInt());
    OffsetDateTime offset =
        day.atTime(time).atOffset(ZoneOffset.ofTotalSeconds(900 * random.nextInt(-48, 49)));
    boolean absent = random.nextBoolean();
    return new Everything(
        random.nextBoolean(),
        (byte) random.nextInt(),
        (short) random.nextInt(),
        random.nextInt(),
        random.nextLong() >> random.nextInt(64),
        Float.intBitsToFloat(random.nextInt()),
        randomDouble(random),
        " ,\"x\n".charAt(random.nextInt(5)),
        random.ints(random.nextInt(6), 0, PIECES.size()).mapToObj(PIECES::get).collect(joining()),
        BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(25)),
        new BigInteger(100, random).negate(),
        new UUID(random.nextLong(), random.nextLong()),
        bytes,
        day.getDayOfWeek(),
        day,
        time,
        day.atTime(time),
        offset.toInstant(),
        offset,
        Duration.ofNanos(random.nextLong()),
        absent ? null : random.nextInt(),
        absent ? null : random.nextLong(),
        absent ? null : randomDouble(random),
        Instant.ofEpochSecond(60L * random.nextInt(50_000_000)));
  }

  private static double randomDouble(Random random) {
    double[] edges = {
      -0.0, Double.NaN, Double.NEGATIVE_INFINITY, Double.MIN_VALUE, Double.MAX_VALUE
    };
    return switch (random.nextInt(3)) {
      case 0 -> edges[random.nextInt(edges.length)];
      case 1 -> random.nextInt(1_000_000) / 1000.0;
      default -> Double.longBitsToDouble(random.nextLong());
    };
  }

  private static void survives(
      Function<OutputStream, Sink<Everything>> write,
      Function<InputStream, Rows<Everything>> read) {
    Random random = new Random(7);
    List<Everything> rows = Stream.generate(() -> random(random)).limit(600).toList();

    assertThat(read.apply(utf8(written(rows, write))).toList())
        .map(RoundTripTest::shown)
        .isEqualTo(rows.stream().map(RoundTripTest::shown).toList());
  }

  private static String shown(Everything row) {
    return row.toString().replaceFirst("\\[B@\\w+", Arrays.toString(row.bytes()));
  }

  static Stream<Csv<Everything>> tables() {
    Csv<Everything> csv = Csv.of(SCHEMA);
    return Stream.of(
        csv,
        csv.noHeader(),
        csv.separator('\t').missing("NA"),
        csv.separator(';').decimalMark(','),
        csv.decimalMark(',').monthFirst());
  }

  @ParameterizedTest
  @MethodSource("tables")
  void csv(Csv<Everything> csv) {
    survives(csv::write, csv::read);
  }

  @Test
  void jsonLines() {
    survives(Json.lines(SCHEMA)::write, Json.lines(SCHEMA)::read);
  }

  @Test
  void jsonArray() {
    JsonArray<Everything> array = Json.array(SCHEMA).at("/a/b");
    survives(array::write, array::read);
  }

  @Test
  void jsonKeepsHalfASurrogatePair() {
    JsonLines<Member> members = Json.lines(MemberSchema.INSTANCE);
    List<Member> rows = List.of(new Member("\ud83dx", 1), new Member("x\ude00\ud83d", 2));

    assertThat(members.read(utf8(written(rows, members::write))).toList()).isEqualTo(rows);
  }

  @Test
  void damagedFilesGiveOnlyTenonsOwnErrors() {
    Random random = new Random(11);
    List<Everything> rows = List.of(random(random), random(random));
    Csv<Everything> csv = Csv.of(SCHEMA);
    JsonLines<Everything> lines = Json.lines(SCHEMA);
    JsonArray<Everything> array = Json.array(SCHEMA);
    for (int i = 0; i < 300; i++) {
      for (Rows<Everything> damaged :
          List.of(
              csv.read(damage(written(rows, csv::write), random)),
              lines.read(damage(written(rows, lines::write), random)),
              array.read(damage(written(rows, array::write), random)))) {
        Throwable thrown = catchThrowable(() -> Outcome.of(damaged));
        if (thrown != null) {
          assertThat(thrown)
              .isInstanceOf(TenonException.class)
              .hasMessageContaining("stream")
              .hasMessageNotContaining("Exception");
        }
      }
    }
  }

  private static InputStream damage(String text, Random random) {
    int at = random.nextInt(text.length() - 3);
    char put = "\",;\n\r{}[]:\\e-. 9".charAt(random.nextInt(16));
    return utf8(text.substring(0, at) + put + text.substring(at + random.nextInt(3)));
  }
}

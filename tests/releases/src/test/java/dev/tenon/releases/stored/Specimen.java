package dev.tenon.releases.stored;

import dev.tenon.annotations.Field;
import dev.tenon.annotations.Key;
import dev.tenon.annotations.Naming;
import dev.tenon.annotations.OneOf;
import dev.tenon.annotations.Schema;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** A field of every single type, with values that each format holds exactly. */
@Schema(naming = Naming.SNAKE_CASE)
record Specimen(
    @Key int id,
    boolean flag,
    byte tiny,
    short small,
    long large,
    float rough,
    double fine,
    char letter,
    String freeText,
    BigDecimal amount,
    BigInteger huge,
    UUID token,
    Attachment attachment,
    Status status,
    @OneOf({"S", "M", "L"}) String shirt,
    LocalDate born,
    @Field(value = "Due On", format = "d MMM yyyy") LocalDate due,
    LocalTime clock,
    LocalDateTime wall,
    Instant instant,
    OffsetDateTime moment,
    Duration span,
    Optional<String> note,
    Integer boxed,
    Address origin,
    Optional<Address> destination) {

  enum Status {
    OPEN,
    IN_PROGRESS
  }

  record Address(String city, Optional<Integer> storey) {}

  @SuppressWarnings("ArrayRecordComponent") // It compares the bytes itself.
  record Attachment(byte[] bytes) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Attachment that && Arrays.equals(bytes, that.bytes);
    }

    @Override
    public int hashCode() {
      return Arrays.hashCode(bytes);
    }

    @Override
    public String toString() {
      return Arrays.toString(bytes);
    }
  }

  /** PostgreSQL keeps no offset, so its rows need UTC. */
  static List<Specimen> all(ZoneOffset offset) {
    return List.of(usual(offset), least(), greatest());
  }

  private static Specimen usual(ZoneOffset offset) {
    LocalDateTime time = LocalDateTime.parse("2021-03-04T05:06:07");
    return new Specimen(
        1,
        true,
        (byte) 7,
        (short) 300,
        1234,
        1.5f,
        1.234,
        'x',
        "00501",
        new BigDecimal("1.234"),
        BigInteger.TEN,
        new UUID(1, 2),
        new Attachment(new byte[] {1, 2, 3}),
        Status.IN_PROGRESS,
        "M",
        time.toLocalDate(),
        LocalDate.parse("2021-12-25"),
        time.toLocalTime(),
        time,
        time.toInstant(ZoneOffset.UTC),
        time.atOffset(offset),
        Duration.ofMinutes(90),
        Optional.of("=1+1"),
        0,
        new Address("Oslo", Optional.of(3)),
        Optional.of(new Address("Łódź", Optional.empty())));
  }

  private static Specimen least() {
    LocalDateTime time = LocalDateTime.parse("1899-12-31T00:00");
    return new Specimen(
        Integer.MIN_VALUE,
        false,
        Byte.MIN_VALUE,
        Short.MIN_VALUE,
        Long.MIN_VALUE,
        -Float.MAX_VALUE,
        Double.NEGATIVE_INFINITY,
        '"',
        "",
        new BigDecimal("-0.000000000000000001"),
        BigInteger.TEN.pow(30).negate(),
        new UUID(0, 0),
        new Attachment(new byte[] {0}),
        Status.OPEN,
        "S",
        time.toLocalDate(),
        time.toLocalDate(),
        time.toLocalTime(),
        time,
        time.toInstant(ZoneOffset.UTC),
        time.atOffset(ZoneOffset.UTC),
        Duration.ofMillis(-1500),
        Optional.empty(),
        null,
        new Address(" padded ", Optional.empty()),
        Optional.empty());
  }

  private static Specimen greatest() {
    LocalDateTime time = LocalDateTime.parse("9999-12-31T23:59:59.999999");
    return new Specimen(
        Integer.MAX_VALUE,
        true,
        Byte.MAX_VALUE,
        Short.MAX_VALUE,
        Long.MAX_VALUE,
        Float.MAX_VALUE,
        0.1 + 0.2,
        'é',
        "a,b;c\t\"d\"|\\\n# 😀 <&> _x0041_\r\nend",
        new BigDecimal("12345678901234567890.25"),
        BigInteger.TEN.pow(37),
        new UUID(-1, -1),
        new Attachment(new byte[] {-1, -128, 127, 0}),
        Status.OPEN,
        "L",
        time.toLocalDate(),
        time.toLocalDate(),
        time.toLocalTime(),
        time,
        time.toInstant(ZoneOffset.UTC),
        time.atOffset(ZoneOffset.UTC),
        Duration.ofHours(36).plusNanos(1000),
        Optional.of("null"),
        Integer.MAX_VALUE,
        new Address("Total", Optional.of(-1)),
        Optional.of(new Address("東京", Optional.of(0))));
  }
}

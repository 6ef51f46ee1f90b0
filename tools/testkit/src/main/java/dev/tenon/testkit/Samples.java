package dev.tenon.testkit;

import dev.tenon.RecordSchema;
import dev.tenon.annotations.Key;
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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Rows of one {@link Kind}, whose ids count from 1.
 *
 * @param usual those that every connector must hold
 * @param extreme those that it may refuse, but must not change
 */
record Samples<T extends Samples.Row>(RecordSchema<T> schema, List<T> usual, List<T> extreme) {
  interface Row {
    long id();
  }

  @Schema
  record Numbers(
      @Key long id,
      byte tiny,
      short little,
      int whole,
      long large,
      float rough,
      double fine,
      BigDecimal exact,
      BigInteger huge)
      implements Row {}

  @Schema
  record Texts(@Key long id, String words, char letter) implements Row {}

  @Schema
  record Times(
      @Key long id,
      LocalDate born,
      LocalTime opens,
      LocalDateTime departs,
      Instant happened,
      OffsetDateTime sent,
      Duration took)
      implements Row {}

  @Schema
  @SuppressWarnings("ArrayRecordComponent") // The tests compare its contents.
  record Bytes(@Key long id, byte[] content, UUID token) implements Row {}

  enum Size {
    SMALL,
    EXTRA_LARGE
  }

  @Schema
  record Choices(@Key long id, boolean active, Size shirtSize) implements Row {}

  @Schema
  record Optionals(
      @Key long id,
      Optional<String> note,
      @Nullable Integer amount,
      @Nullable LocalDate born,
      Optional<Size> shirtSize)
      implements Row {}

  record Address(String city, @Nullable Integer storey) {}

  record Person(String name, Address home) {}

  @Schema
  record Records(@Key long id, Person buyer, Optional<Address> shipTo) implements Row {}

  @Schema
  record Collections(@Key long id, List<String> words, Set<Size> sizes, List<Address> stops)
      implements Row {}

  @Schema
  record Maps(
      @Key long id,
      Map<String, Integer> counts,
      Map<LocalDate, Address> stays,
      Map<Size, Boolean> stocked)
      implements Row {}

  @Schema
  record Visits(@Key long id, Map<Address, Integer> counts) implements Row {}

  sealed interface Payment {}

  record Card(String number) implements Payment {}

  record Transfer(String account, int days) implements Payment {}

  record Cash() implements Payment {}

  @Schema
  record Variants(@Key long id, Payment payment, List<Payment> earlier) implements Row {}

  @Schema
  record Grids(
      @Key long id,
      List<List<Integer>> cells,
      List<Optional<String>> gaps,
      Map<String, List<Integer>> series)
      implements Row {}

  @Schema
  record Tree(@Key long id, List<Tree> branches) implements Row {}

  static Samples<?> of(Kind kind) {
    Address oslo = new Address("Oslo", 3);
    Address lima = new Address("Lima", null);
    LocalDate leapDay = LocalDate.of(2024, 2, 29);
    return switch (kind) {
      case NUMBERS -> numbers();
      case TEXTS -> texts();
      case TIMES -> times();
      case BYTES ->
          usual(
              Samples_BytesSchema.INSTANCE,
              new Bytes(1, new byte[] {0, -1, 10, 13, 127, -128}, new UUID(-1, 1)),
              new Bytes(2, new byte[0], new UUID(0x0123456789abcdefL, 0xfedcba9876543210L)));
      case CHOICES ->
          usual(
              Samples_ChoicesSchema.INSTANCE,
              new Choices(1, true, Size.EXTRA_LARGE),
              new Choices(2, false, Size.SMALL));
      case OPTIONALS ->
          usual(
              Samples_OptionalsSchema.INSTANCE,
              new Optionals(1, Optional.empty(), null, null, Optional.empty()),
              new Optionals(2, Optional.of(""), 0, leapDay, Optional.of(Size.SMALL)),
              new Optionals(3, Optional.of("null"), -1, null, Optional.empty()));
      case RECORDS ->
          usual(
              Samples_RecordsSchema.INSTANCE,
              new Records(1, new Person("Ada", oslo), Optional.of(lima)),
              new Records(2, new Person("Bo", lima), Optional.empty()));
      case COLLECTIONS ->
          usual(
              Samples_CollectionsSchema.INSTANCE,
              new Collections(
                  1, List.of("c", "a", "c", "b"), Set.of(Size.values()), List.of(oslo, lima, oslo)),
              new Collections(2, List.of(), Set.of(), List.of()),
              new Collections(
                  3,
                  IntStream.range(0, 1500).mapToObj(i -> "w" + i * 7 % 1200).toList(),
                  Set.of(Size.SMALL),
                  IntStream.range(0, 1100).mapToObj(i -> new Address("Rome", -i)).toList()));
      case MAPS ->
          usual(
              Samples_MapsSchema.INSTANCE,
              new Maps(
                  1,
                  Map.of("a.b", 1, "$c", 2, "", 3, "A.B", 4),
                  Map.of(leapDay, oslo),
                  Map.of(Size.EXTRA_LARGE, true)),
              new Maps(2, Map.of(), Map.of(), Map.of()));
      case RECORD_KEYS ->
          usual(Samples_VisitsSchema.INSTANCE, new Visits(1, Map.of(oslo, 2, lima, 1)));
      case VARIANTS ->
          usual(
              Samples_VariantsSchema.INSTANCE,
              new Variants(1, new Card("42"), List.of(new Cash(), new Transfer("NO1", 2))),
              new Variants(2, new Cash(), List.of()));
      case NESTED_COLLECTIONS ->
          usual(
              Samples_GridsSchema.INSTANCE,
              new Grids(
                  1,
                  List.of(List.of(2, 1, 2), List.of(), List.of(3)),
                  List.of(Optional.empty(), Optional.of("a"), Optional.empty()),
                  Map.of("up", List.of(1, 2), "none", List.of())));
      case RECURSION ->
          usual(
              Samples_TreeSchema.INSTANCE,
              new Tree(1, List.of(new Tree(2, List.of(new Tree(7, List.of()))))),
              new Tree(2, List.of()));
    };
  }

  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only copied.
  private static <T extends Row> Samples<T> usual(RecordSchema<T> schema, T... rows) {
    return new Samples<>(schema, List.of(rows), List.of());
  }

  private static Samples<Numbers> numbers() {
    BigDecimal price = new BigDecimal("-1234567890.125");
    BigInteger past = BigInteger.TWO.pow(70);
    return new Samples<>(
        Samples_NumbersSchema.INSTANCE,
        List.of(
            new Numbers(
                1,
                Byte.MIN_VALUE,
                Short.MIN_VALUE,
                Integer.MIN_VALUE,
                Long.MIN_VALUE,
                -0.1f,
                -0.1,
                price,
                past.negate()),
            new Numbers(
                2,
                Byte.MAX_VALUE,
                Short.MAX_VALUE,
                Integer.MAX_VALUE,
                Long.MAX_VALUE,
                Float.MAX_VALUE,
                Double.MAX_VALUE,
                BigDecimal.ZERO,
                past)),
        List.of(
            numbers(3, Double.NaN, price, past),
            numbers(4, Double.NEGATIVE_INFINITY, price, past),
            numbers(5, Double.MIN_VALUE, price, past),
            numbers(6, 1, new BigDecimal("0." + "1234567890".repeat(5)), past),
            numbers(7, 1, new BigDecimal("1E+60"), past),
            numbers(8, 1, price, BigInteger.TEN.pow(60).add(BigInteger.ONE))));
  }

  private static Numbers numbers(long id, double fine, BigDecimal exact, BigInteger huge) {
    return new Numbers(id, (byte) 0, (short) 0, 0, 0, 1, fine, exact, huge);
  }

  private static Samples<Texts> texts() {
    return new Samples<>(
        Samples_TextsSchema.INSTANCE,
        List.of(
            new Texts(1, "", 'a'),
            new Texts(2, " Zürich, 東京 😀 ", 'é'),
            new Texts(3, "\"quoted\" 'twice' \\ {$set: 1}; --", '"'),
            new Texts(4, "two\r\nlines\tand a tab\n", ','),
            new Texts(5, "007", '0')),
        List.of(
            new Texts(6, "half " + (char) 0xD83D, 'a'),
            new Texts(7, "nul " + (char) 0, 'a'),
            new Texts(8, "long ".repeat(20_000), 'a'),
            new Texts(9, "a", (char) 0xD83D)));
  }

  private static Samples<Times> times() {
    LocalDateTime noon = LocalDateTime.of(2024, 3, 31, 12, 0, 1, 250_000_000);
    return new Samples<>(
        Samples_TimesSchema.INSTANCE,
        List.of(
            times(1, noon),
            // Clocks in Europe skipped this hour.
            times(2, LocalDateTime.of(2024, 3, 31, 2, 30)),
            times(3, LocalDateTime.of(1969, 12, 31, 23, 59, 59))),
        List.of(
            times(4, noon.plusNanos(1)),
            times(5, noon.plusNanos(1000)),
            times(6, LocalDateTime.of(1, 1, 1, 0, 0)),
            times(7, LocalDateTime.of(1582, 10, 10, 0, 0)),
            times(8, LocalDateTime.of(999_999_999, 1, 1, 0, 0))));
  }

  private static Times times(long id, LocalDateTime time) {
    return new Times(
        id,
        time.toLocalDate(),
        time.toLocalTime(),
        time,
        time.toInstant(ZoneOffset.UTC),
        time.atOffset(ZoneOffset.ofHoursMinutes(5, 30)),
        Duration.ofNanos(time.toLocalTime().toNanoOfDay()));
  }
}

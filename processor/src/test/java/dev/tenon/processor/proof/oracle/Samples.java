package dev.tenon.processor.proof.oracle;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Random types and values. Values come from small pools, so that ties and repeated keys are common.
 *
 * @param extreme whether to include the edges of each number type
 */
record Samples(Dice dice, boolean extreme) {
  Type record(int depth) {
    Type record = Type.EMPTY;
    for (int i = depth == 0 ? dice.between(4, 7) : dice.between(1, 3); i > 0; i--) {
      record = record.with(dice.name(), field(depth));
    }
    return record;
  }

  private Type field(int depth) {
    Type type =
        switch (dice.between(0, 4 + 5 * depth)) {
          case 0 ->
              depth > 1
                  ? scalar()
                  : dice.oneIn(3) ? record(depth + 1) : Type.listOf(record(depth + 1));
          case 1 ->
              dice.oneIn(2)
                  ? scalar()
                  : dice.oneIn(2) && depth < 2 ? record(depth + 1) : Type.listOf(scalar());
          default -> scalar();
        };
    return type.optionalIf(dice.oneIn(type.kind() == Kind.LIST ? 6 : 3));
  }

  private Type scalar() {
    return dice.pick(dice.oneIn(3) ? Kind.SCALARS : Kind.COMPUTED).type();
  }

  /** A record that shares some fields with another, so that the two can be joined or united. */
  Type relativeOf(Type record) {
    List<String> shared = dice.some(record.names(), 3);
    return record
        .only(shared)
        .changing(shared, type -> type.optionalIf(dice.oneIn(3)))
        .plus(record(1));
  }

  Object value(Type type) {
    if (type.optional() && dice.oneIn(4)) {
      return null;
    }
    return switch (type.kind()) {
      case BOOLEAN -> dice.oneIn(2);
      case INT ->
          pick(
              List.of(0, 1, 1, 2, 3, -1, -7, 10),
              List.of(Integer.MAX_VALUE, Integer.MIN_VALUE, 1_000_000_000));
      case LONG ->
          pick(
              List.of(0L, 1L, 2L, 2L, 3L, -1L, -7L, 25L),
              List.of(Long.MAX_VALUE, Long.MIN_VALUE, 1L << 32, (1L << 53) + 1));
      case DOUBLE ->
          pick(
              List.of(0.0, -0.0, 1.0, 2.0, 2.5, -2.5, 0.1, 1.25),
              List.of(
                  Double.NaN,
                  Double.NaN,
                  Double.POSITIVE_INFINITY,
                  Double.NEGATIVE_INFINITY,
                  Double.MAX_VALUE,
                  Double.MIN_VALUE,
                  0x1p63));
      case DECIMAL ->
          new BigDecimal(
              pick(
                  List.of("0", "0.00", "1", "1.0", "1.00", "2.5", "-2.50", "0.1", "100", "1E+2"),
                  List.of("12345678901234567890.123456789", "1E-20", "-9223372036854775809")));
      case STRING ->
          pick(
              List.of("", "a", "a", "b", "B", "ab", " a b ", "a,b,", "12", "-3"),
              List.of("Aa", "BB", "\u00dfi", "null", "$1\\"));
      case DATE ->
          LocalDate.parse(
              pick(
                  List.of("2020-02-29", "2021-02-28", "2021-03-01", "2023-12-31"),
                  List.of("1969-12-31", "9999-12-31")));
      case STATUS -> dice.pick(List.of(Status.values()));
      case SHORT -> pick(List.of(0, 1, -1), List.of(32_767, -32_768)).shortValue();
      case FLOAT -> pick(List.of(0f, -0f, 0.1f, -2.5f), List.of(Float.NaN, Float.MAX_VALUE));
      case CHAR -> dice.pick(List.of('a', 'b', 'B'));
      case BIG_INTEGER ->
          new BigInteger(pick(List.of("0", "1", "-7"), List.of("18446744073709551617")));
      case DATE_TIME ->
          LocalDateTime.parse(
              dice.pick(List.of("2020-02-29T00:00", "2020-02-29T23:59:59.5", "1969-07-20T20:17")));
      case OFFSET_DATE_TIME ->
          OffsetDateTime.parse(
              dice.pick(
                  List.of(
                      "2021-01-01T12:00Z", "2021-01-01T13:00+01:00", "2021-01-01T12:30+05:00")));
      case LIST -> dice.times(0, 4, () -> value(type.element()));
      case SET -> dice.times(0, 1, () -> value(type.element()));
      case RECORD -> struct(type);
    };
  }

  Struct struct(Type record) {
    Map<String, Object> values = new LinkedHashMap<>();
    record.fields().forEach((name, type) -> values.put(name, value(type)));
    return new Struct(values);
  }

  private <T> T pick(List<T> usual, List<T> edges) {
    return dice.pick(extreme && dice.oneIn(3) ? edges : usual);
  }
}

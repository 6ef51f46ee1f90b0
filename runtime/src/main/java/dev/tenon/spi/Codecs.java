package dev.tenon.spi;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The codecs of single values and collections. Those of records are generated. */
public final class Codecs {
  /** A boolean, as 0 or 1. */
  public static final Codec<Boolean> BOOLEAN = ofLong(value -> value ? 1 : 0, bits -> bits != 0);

  /** A byte, as a whole number. */
  public static final Codec<Byte> BYTE = ofLong(value -> value, bits -> (byte) bits);

  /** A short, as a whole number. */
  public static final Codec<Short> SHORT = ofLong(value -> value, bits -> (short) bits);

  /** An int, as a whole number. */
  public static final Codec<Integer> INT = ofLong(value -> value, bits -> (int) bits);

  /** A long, as a whole number. */
  public static final Codec<Long> LONG = ofLong(value -> value, bits -> bits);

  /** A char, as its UTF-16 code unit. */
  public static final Codec<Character> CHAR = ofLong(value -> value, bits -> (char) bits);

  /** A float, bit for bit. */
  public static final Codec<Float> FLOAT =
      ofLong(Float::floatToRawIntBits, bits -> Float.intBitsToFloat((int) bits));

  /** A double, bit for bit. */
  public static final Codec<Double> DOUBLE =
      ofObject((value, out) -> out.putDouble(value), Decoder::getDouble);

  /** Text of any length. */
  public static final Codec<String> STRING =
      new Pair<>((value, out) -> out.putString(value), Decoder::getString);

  /** An array of bytes, with its length. */
  public static final Codec<byte[]> BYTES =
      new Pair<>((value, out) -> out.putBytes(value), Decoder::getBytes);

  /** A whole number of any size, in two's complement. */
  public static final Codec<BigInteger> BIG_INTEGER =
      ofObject(
          (value, out) -> out.putBytes(value.toByteArray()), in -> new BigInteger(in.getBytes()));

  /** A decimal with its scale, so that 1.0 stays apart from 1.00. */
  public static final Codec<BigDecimal> DECIMAL =
      ofObject(Codecs::writeDecimal, Codecs::readDecimal);

  /** A UUID, as its two halves. */
  public static final Codec<UUID> UUID =
      ofLongs(
          java.util.UUID::getMostSignificantBits,
          java.util.UUID::getLeastSignificantBits,
          UUID::new);

  /** A date, as days since 1970. */
  public static final Codec<LocalDate> DATE = ofLong(LocalDate::toEpochDay, LocalDate::ofEpochDay);

  /** A time of day, to the nanosecond. */
  public static final Codec<LocalTime> TIME =
      ofLong(LocalTime::toNanoOfDay, LocalTime::ofNanoOfDay);

  /** An instant, to the nanosecond. */
  public static final Codec<Instant> INSTANT =
      ofLongs(Instant::getEpochSecond, Instant::getNano, Instant::ofEpochSecond);

  /** A duration, to the nanosecond. */
  public static final Codec<Duration> DURATION =
      ofLongs(Duration::toSeconds, Duration::toNanosPart, Duration::ofSeconds);

  /** A date and then a time. */
  public static final Codec<LocalDateTime> DATE_TIME =
      ofObject(
          (value, out) -> {
            DATE.write(value.toLocalDate(), out);
            TIME.write(value.toLocalTime(), out);
          },
          in -> LocalDateTime.of(DATE.read(in), TIME.read(in)));

  /** A date and time with the offset that it had. */
  public static final Codec<OffsetDateTime> OFFSET_DATE_TIME =
      ofObject(
          (value, out) -> {
            DATE_TIME.write(value.toLocalDateTime(), out);
            out.putLong(value.getOffset().getTotalSeconds());
          },
          in -> OffsetDateTime.of(DATE_TIME.read(in), ZoneOffset.ofTotalSeconds(in.getInt())));

  /** For what a value that is always absent would hold. */
  public static final Codec<Object> NOTHING =
      new Pair<>((unusedValue, unusedOut) -> {}, unusedIn -> "");

  /** Up to this many digits fit in a {@code long}. */
  private static final int LONG_DIGITS = 18;

  private Codecs() {}

  private record Pair<T>(BiConsumer<T, Encoder> writer, Function<Decoder, T> reader)
      implements Codec<T> {
    @Override
    public void write(T value, Encoder out) {
      writer.accept(value, out);
    }

    @Override
    public T read(Decoder in) {
      return reader.apply(in);
    }
  }

  private record Absentable<T>(Codec<T> present) implements Codec<@Nullable T> {
    @Override
    public void write(@Nullable T value, Encoder out) {
      out.putLong(value == null ? 0 : 1);
      if (value != null) {
        present.write(value, out);
      }
    }

    @Override
    @SuppressWarnings("NullAway") // It does not see that the type argument is nullable.
    public @Nullable T read(Decoder in) {
      return in.getLong() == 0 ? null : present.read(in);
    }
  }

  /** An enum, by its place among these constants, which must be all of them in order. */
  @SuppressWarnings("EnumOrdinal") // The bytes do not outlive the run.
  public static <E extends Enum<E>> Codec<E> ofEnum(E[] constants) {
    return new Pair<>((value, out) -> out.putLong(value.ordinal()), in -> constants[in.getInt()]);
  }

  /** A value that may be null. */
  public static <T> Codec<@Nullable T> nullable(Codec<T> present) {
    return new Absentable<>(present);
  }

  /** A value in an {@code Optional}. A null {@code Optional} comes back empty. */
  public static <T> Codec<Optional<T>> optional(Codec<T> present) {
    Absentable<T> inner = new Absentable<>(present);
    return ofObject(
        (value, out) -> inner.write(Values.orNull(value), out),
        in -> Optional.ofNullable(inner.read(in)));
  }

  /** A list, element by element. */
  public static <T> Codec<List<T>> list(Codec<T> element) {
    return ofCollection(element, ArrayList::new);
  }

  /** A set, which comes back in the same order. */
  public static <T> Codec<Set<T>> set(Codec<T> element) {
    return ofCollection(element, LinkedHashSet::new);
  }

  /** A map, which comes back in the same order. */
  public static <K, V> Codec<Map<K, V>> map(Codec<K> key, Codec<V> value) {
    return ofObject(
        (map, out) -> {
          out.putLong(map.size());
          map.forEach(
              (eachKey, eachValue) -> {
                out.startObject();
                key.write(eachKey, out);
                value.write(eachValue, out);
              });
        },
        in -> {
          Map<K, V> map = new LinkedHashMap<>();
          for (int left = in.getInt(); left > 0; left--) {
            map.put(key.read(in), value.read(in));
          }
          return map;
        });
  }

  private static <T, C extends Collection<T>> Codec<C> ofCollection(
      Codec<T> element, IntFunction<C> empty) {
    return ofObject(
        (values, out) -> {
          out.startObject();
          out.putLong(values.size());
          values.forEach(value -> element.write(value, out));
        },
        in -> {
          int size = in.getInt();
          C values = empty.apply(size);
          for (int i = 0; i < size; i++) {
            values.add(element.read(in));
          }
          return values;
        });
  }

  private static void writeDecimal(BigDecimal value, Encoder out) {
    boolean small = value.precision() <= LONG_DIGITS;
    out.putLong((long) value.scale() << 1 | (small ? 1 : 0));
    if (small) {
      out.putLong(value.scaleByPowerOfTen(value.scale()).longValue());
    } else {
      BIG_INTEGER.write(value.unscaledValue(), out);
    }
  }

  private static BigDecimal readDecimal(Decoder in) {
    long head = in.getLong();
    int scale = (int) (head >> 1);
    return (head & 1) == 1
        ? BigDecimal.valueOf(in.getLong(), scale)
        : new BigDecimal(BIG_INTEGER.read(in), scale);
  }

  private static <T> Codec<T> ofObject(BiConsumer<T, Encoder> writer, Function<Decoder, T> reader) {
    return new Pair<>(
        (value, out) -> {
          out.startObject();
          writer.accept(value, out);
        },
        reader);
  }

  private static <T> Codec<T> ofLong(ToLongFunction<T> bits, LongFunction<T> make) {
    return ofObject(
        (value, out) -> out.putLong(bits.applyAsLong(value)), in -> make.apply(in.getLong()));
  }

  private static <T> Codec<T> ofLongs(
      ToLongFunction<T> first, ToLongFunction<T> second, BiFunction<Long, Long, T> make) {
    return ofObject(
        (value, out) -> {
          out.putLong(first.applyAsLong(value));
          out.putLong(second.applyAsLong(value));
        },
        in -> make.apply(in.getLong(), in.getLong()));
  }
}

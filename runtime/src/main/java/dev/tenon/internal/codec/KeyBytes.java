package dev.tenon.internal.codec;

import dev.tenon.spi.Codecs;
import dev.tenon.spi.Encoder;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Keys as bytes, which are the same exactly where two canonical keys of one type are equal. */
public final class KeyBytes {
  /** Unknown outside this process, so that nobody can choose keys that collide. */
  public static final long SEED = new SplittableRandom().nextLong();

  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private KeyBytes() {}

  public static byte[] of(@Nullable Object key) {
    ByteEncoder out = new ByteEncoder();
    write(key, out);
    return out.take();
  }

  public static void write(@Nullable Object key, Encoder out) {
    out.putLong(key == null ? 0 : 1);
    if (key instanceof String text) {
      out.putString(text);
    } else if (key instanceof LocalDate date) {
      Codecs.DATE.write(date, out);
    } else if (key instanceof Instant instant) {
      Codecs.INSTANT.write(instant, out);
    } else if (key instanceof Enum<?> constant) {
      out.putString(constant.name());
    } else if (key instanceof ByteBuffer bytes) {
      byte[] content = new byte[bytes.remaining()];
      bytes.duplicate().get(content);
      out.putBytes(content);
    } else if (key instanceof Optional<?> optional) {
      write(optional.orElse(null), out);
    } else if (key instanceof List<?> list) {
      out.startObject();
      out.putLong(list.size());
      list.forEach(element -> write(element, out));
    } else if (key instanceof Set<?> set) {
      out.putLong(set.size());
      set.stream().map(KeyBytes::of).sorted(Arrays::compare).forEach(out::putBytes);
    } else if (key instanceof Map<?, ?> map) {
      write(map.entrySet(), out);
    } else if (key instanceof Map.Entry<?, ?> entry) {
      write(Arrays.asList(entry.getKey(), entry.getValue()), out);
    } else if (isSpeltInFull(key)) {
      out.putString(String.valueOf(key));
    } else {
      // Good for hashing only. The compiler keeps any other class out of what can go to disk.
      out.putLong(Objects.hashCode(key));
    }
  }

  private static boolean isSpeltInFull(@Nullable Object key) {
    return key instanceof Long
        || key instanceof Integer
        || key instanceof Short
        || key instanceof Byte
        || key instanceof Character
        || key instanceof Boolean
        || key instanceof BigDecimal
        || key instanceof BigInteger
        || key instanceof UUID
        || key instanceof LocalTime
        || key instanceof LocalDateTime
        || key instanceof Duration;
  }

  public static long hash(byte[] key) {
    return hash(key, SEED);
  }

  /** A hash that is the same in every process that has the seed. */
  public static long hash(byte[] key, long seed) {
    long hash = seed;
    for (byte next : key) {
      hash = (hash ^ next) * GOLDEN;
      hash ^= hash >>> 29;
    }
    return hash * GOLDEN;
  }
}

package dev.tenon.spi.mapping;

import dev.tenon.BadDataException;
import dev.tenon.spi.BadValue;
import dev.tenon.spi.Texts;
import java.nio.ByteBuffer;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.IllformedLocaleException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The conversions of a mapper that are more than one call on the JDK. */
public final class Mappings {
  private static final int NANOS_PER_MILLI = 1_000_000;

  private Mappings() {}

  /** The elements as a list, only to be read, which is the same object if it is one. */
  @SuppressWarnings("unchecked") // Nothing is added to it.
  public static <T extends @Nullable Object> List<T> toList(Iterable<? extends T> elements) {
    if (elements instanceof List<?> same) {
      return (List<T>) same;
    }
    List<T> list = new ArrayList<>();
    elements.forEach(list::add);
    return list;
  }

  /** The set that was made of some elements; a bad row if any of them was lost as a repeat. */
  public static <S extends Set<?>> S whole(S set, List<?> elements) {
    if (set.size() < elements.size()) {
      throw new BadValue(
          "duplicate",
          null,
          "has elements that are equal by their equals method, and a set would drop some");
    }
    return set;
  }

  /** What a JDK method reads from a text; a bad row if it refuses the text. */
  public static <T> T parse(String text, Function<String, T> parser, String expected) {
    try {
      return parser.apply(text.strip());
    } catch (IllegalArgumentException | DateTimeException | IllformedLocaleException e) {
      throw new BadValue("bad-conversion", text, Texts.show(text) + " is not " + expected);
    }
  }

  /** A UUID, with none of its digits left out, which the JDK would let pass. */
  public static java.util.UUID toUuid(String text) {
    java.util.UUID id = java.util.UUID.fromString(text);
    if (!id.toString().equalsIgnoreCase(text)) {
      throw new IllegalArgumentException(text);
    }
    return id;
  }

  /** A locale from a tag such as {@code en-GB}, or from {@code en_GB}. */
  public static Locale toLocale(String text) {
    return new Locale.Builder().setLanguageTag(text.replace('_', '-')).build();
  }

  /** The same moment, with a {@code Timestamp}'s nanoseconds. */
  @SuppressWarnings("JavaUtilDate")
  public static Instant toInstant(Date date) {
    try {
      return date.toInstant();
    } catch (UnsupportedOperationException sqlDateOrTime) {
      return Instant.ofEpochMilli(date.getTime());
    }
  }

  /** The bytes that remain, which stay in the buffer. */
  public static byte[] toBytes(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.remaining()];
    buffer.duplicate().get(bytes);
    return bytes;
  }

  /** The same moment; a bad row if it is finer than a {@code Date} holds. */
  @SuppressWarnings("JavaInstantGetSecondsGetNano")
  public static Date toDate(Instant moment) {
    if (moment.getNano() % NANOS_PER_MILLI != 0) {
      throw new BadValue(
          "bad-conversion",
          moment,
          moment
              + " is finer than the milliseconds of a Date; to cut it, add a @Converter that calls"
              + " Date.from");
    }
    return Date.from(moment);
  }

  /** The user's own exception if it is one to let through, and otherwise the one around it. */
  public static RuntimeException letThrough(BadDataException bad, Predicate<Object> isDeclared) {
    return bad.getCause() instanceof RuntimeException own && isDeclared.test(own) ? own : bad;
  }
}

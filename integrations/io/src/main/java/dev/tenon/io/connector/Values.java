package dev.tenon.io.connector;

import static java.util.Objects.requireNonNull;

import dev.tenon.FieldType;
import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.connector.DocumentBinder;
import dev.tenon.io.internal.connector.PlainValues;
import dev.tenon.io.internal.files.FieldValues;
import dev.tenon.io.internal.values.Rejected;
import dev.tenon.io.internal.values.Surrogates;
import dev.tenon.io.internal.values.ValuePrinters;
import dev.tenon.spi.Casts;
import dev.tenon.spi.GeneratedSchema;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Takes records apart, for writing. */
public final class Values {
  /** How many records a thread is inside. A converter calls back for each. */
  private static final ThreadLocal<int[]> DEPTH = ThreadLocal.withInitial(() -> new int[1]);

  private Values() {}

  /** Makes the stored form of a value that is present. */
  @FunctionalInterface
  public interface Converter {
    /**
     * That form.
     *
     * @param index the place of its field or its element, from 0
     * @throws UnfitValueException if it has none
     */
    Object convert(int index, Object value);
  }

  /**
   * The converted values of a record's fields, in order, with null for an absent one.
   *
   * @throws UnfitValueException with the path of each value that the converter refuses, that is a
   *     text with half a character, or that lies deeper than can be read
   */
  public static List<@Nullable Object> ofFields(
      RecordSchema<?> schema, Object record, Converter converter) {
    int[] depth = DEPTH.get();
    if (depth[0] > DocumentBinder.MOST_DEPTH) {
      throw new UnfitValueException(
          List.of(
              Problem.of(
                  "too-deep",
                  "",
                  "",
                  "lies more than " + DocumentBinder.MOST_DEPTH + " records deep")));
    }
    depth[0]++;
    try {
      return converted(
          Arrays.asList(fieldsOf(GeneratedSchema.of(schema), record)),
          index -> schema.fields().get(index).name(),
          converter);
    } finally {
      depth[0]--;
    }
  }

  private static <T> @Nullable Object[] fieldsOf(GeneratedSchema<T> schema, Object record) {
    return FieldValues.of(schema, requireNonNull(schema.match(record), "record"));
  }

  /** The same for the elements of a list or a set, or for a map's keys or values. */
  public static List<@Nullable Object> ofElements(Collection<?> elements, Converter converter) {
    return converted(elements, index -> "[" + index + "]", converter);
  }

  private static List<@Nullable Object> converted(
      Collection<?> values, IntFunction<String> steps, Converter converter) {
    List<@Nullable Object> converted = new ArrayList<>(values.size());
    Rejected found = null;
    for (Object held : values) {
      int index = converted.size();
      Object value = held instanceof Optional<?> maybe ? maybe.orElse(null) : held;
      try {
        if ((value instanceof String || value instanceof Character)
            && Surrogates.hasLone(value.toString())) {
          throw new UnfitValueException(value, Surrogates.FAULT);
        }
        converted.add(value == null ? null : converter.convert(index, value));
      } catch (UnfitValueException e) {
        found = new Rejected(e.problems()).under(steps.apply(index), found);
        converted.add(null);
      }
    }
    if (found != null) {
      throw new UnfitValueException(found.problems());
    }
    return converted;
  }

  /** Whether a type's values are single ones, which have a {@link #text}. */
  public static boolean isSingle(FieldType type) {
    return type instanceof FieldType.Scalar
        || type instanceof FieldType.EnumOf
        || type instanceof FieldType.TextOf;
  }

  /** Which record of a sealed interface a value is. */
  public static RecordSchema<?> variantOf(FieldType.SealedOf sealed, Object value) {
    return sealed.variants().stream()
        .filter(variant -> GeneratedSchema.of(variant).match(value) != null)
        .findFirst()
        .orElseThrow();
  }

  /** A single value in a field, as the text that a {@link DocumentReader} may give for it. */
  public static String text(Object value, SchemaField field) {
    FieldType.Scalar kind = PlainValues.kindOf(value);
    return kind == null
        ? Casts.toText(value)
        : ValuePrinters.of(kind, field.format(), ValueStyle.FIXED).apply(value);
  }

  /**
   * The milliseconds since 1970 of an {@code Instant}, or of a {@code LocalDateTime} or a {@code
   * LocalDate} in UTC.
   *
   * @throws UnfitValueException if it is finer than those, or too far off
   */
  public static long epochMillis(Object time) {
    Instant instant =
        time instanceof LocalDate date
            ? date.atStartOfDay().toInstant(ZoneOffset.UTC)
            : time instanceof LocalDateTime local
                ? local.toInstant(ZoneOffset.UTC)
                : (Instant) time;
    if (!instant.truncatedTo(ChronoUnit.MILLIS).equals(instant)) {
      throw new UnfitValueException(
          time, "is finer than the milliseconds that are stored; truncate it to those");
    }
    try {
      return instant.toEpochMilli();
    } catch (ArithmeticException e) {
      throw new UnfitValueException(time, "is too far off to be stored");
    }
  }
}

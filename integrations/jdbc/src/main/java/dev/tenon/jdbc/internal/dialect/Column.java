package dev.tenon.jdbc.internal.dialect;

import dev.tenon.FieldType;
import dev.tenon.io.internal.values.Surrogates;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A column, as the catalogue has it.
 *
 * @param size the most characters, bytes or digits that it holds, or the bits of a whole number; 0
 *     for no limit
 * @param scale the digits after the point, of a number or of seconds; {@link #ANY_SCALE} for no
 *     limit
 * @param rule what else its database would change or refuse
 */
public record Column(
    String name,
    String typeName,
    SqlKind kind,
    int size,
    int scale,
    boolean nullable,
    Rule rule,
    Set<Trait> traits) {
  public static final int ANY_SCALE = Integer.MAX_VALUE;
  private static final Pattern LABEL = Pattern.compile("'((?:[^']|'')*+)'");

  /** A check of values that are in the class of the column's kind. Thread-safe. */
  @FunctionalInterface
  public interface Rule {
    /**
     * Words that go between the value and the column, such as "is too long for"; null if it fits.
     */
    @Nullable String faultOf(Object value);
  }

  /** How its values are compared and spelt. */
  public enum Trait {
    /** Keys that differ only in the case of ASCII letters are one. */
    IGNORES_CASE,
    /** Its collation may take other spellings for one too, which only the database can tell. */
    COLLATED,
    /**
     * The greatest and the least value of its class stand for the infinities, however fine they
     * are.
     */
    HAS_INFINITY,
    /** H2 takes a plain text for a JSON string, and not for a document. */
    FORMAT_JSON,
    /** It holds moments, which the server spells in the session's time zone. */
    IN_SESSION_ZONE,
    /** The server stores the next number of a sequence in place of 0. */
    GENERATES_FOR_ZERO,
    /** Its 16 bytes are a UUID. */
    HOLDS_UUID_BYTES
  }

  Column(String name, String typeName, SqlKind kind, int size, int scale, boolean nullable) {
    this(name, typeName, kind, size, scale, nullable, unused -> null, Set.of());
  }

  Column holding(SqlKind kind, int size, int scale) {
    return new Column(name, typeName, kind, size, scale, nullable, rule, traits);
  }

  Column with(Trait trait) {
    Set<Trait> more = EnumSet.of(trait);
    more.addAll(traits);
    return new Column(name, typeName, kind, size, scale, nullable, rule, more);
  }

  /** This column, which also refuses the values of a class that pass a test. */
  <V> Column refusing(Class<V> type, Predicate<V> test, String fault) {
    Rule both =
        value ->
            type.isInstance(value) && test.test(type.cast(value)) ? fault : rule.faultOf(value);
    return new Column(name, typeName, kind, size, scale, nullable, both, traits);
  }

  /**
   * For a type such as {@code ENUM('a', 'b')}. Some databases would take a label in any case, or
   * its number.
   */
  Column refusingOtherLabels(String type) {
    Set<String> labels = Set.copyOf(labelsOf(type));
    // Labels with escapes are left to the database.
    return type.contains("\\")
        ? this
        : refusing(String.class, text -> !labels.contains(text), "is no label of");
  }

  static List<String> labelsOf(String type) {
    return LABEL.matcher(type).results().map(label -> label.group(1).replace("''", "'")).toList();
  }

  /** This column, for values that must be found in it again. */
  public Column keepingValues() {
    return traits.contains(Trait.GENERATES_FOR_ZERO)
        ? refusing(
            Number.class,
            number -> number.doubleValue() == 0,
            "would become the next AUTO_INCREMENT number in")
        : this;
  }

  /** Whether two values that are not equal may be one key. */
  public boolean matchesLoosely() {
    return traits.contains(Trait.IGNORES_CASE) || traits.contains(Trait.COLLATED);
  }

  /** Whether a field's values can be written here and read back. */
  public boolean suits(FieldType field) {
    return kind.suits(field) || traits.contains(Trait.HOLDS_UUID_BYTES);
  }

  /**
   * A value in a form that equals another's where the database is known to take them for one key.
   */
  public @Nullable Object asKey(@Nullable Object value) {
    if (value instanceof String text && traits.contains(Trait.IGNORES_CASE)) {
      char[] letters = text.toCharArray();
      for (int i = 0; i < letters.length; i++) {
        letters[i] = letters[i] < 0x80 ? Character.toLowerCase(letters[i]) : letters[i];
      }
      return new String(letters);
    }
    return SqlKind.comparable(value);
  }

  Column refusingLoneSurrogates() {
    return refusing(
        String.class, Surrogates::hasLone, "has half of a surrogate pair, which cannot go in");
  }

  Column refusingYearsOutside(int first, int last, Predicate<TemporalAccessor> exempt) {
    return refusing(
        TemporalAccessor.class,
        time ->
            time.isSupported(ChronoField.YEAR)
                && (time.get(ChronoField.YEAR) < first || time.get(ChronoField.YEAR) > last)
                && !exempt.test(time),
        "is outside the years of");
  }

  /** As messages name it, such as {@code the column price, numeric(6, 2)}. */
  public String describe() {
    String limits =
        size == 0
                || kind == SqlKind.WHOLE
                || typeName.contains("(")
                || typeName.startsWith("bigint")
            ? ""
            : "("
                + size
                + (kind == SqlKind.DECIMAL && scale != ANY_SCALE ? ", " + scale : "")
                + ")";
    return "the column " + name + ", " + typeName + limits;
  }
}

package dev.tenon.io.internal.table;

import dev.tenon.FieldType;
import dev.tenon.Problem;
import dev.tenon.SchemaField;
import dev.tenon.io.internal.values.Names;
import dev.tenon.io.internal.values.PlainNumbers;
import dev.tenon.io.internal.values.Refusal;
import dev.tenon.io.internal.values.ValueParser;
import dev.tenon.io.internal.values.ValueParsers;
import dev.tenon.spi.Columns;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Parses the cells of one column into one field of a {@link Columns}.
 *
 * <p>One class with branches, and not one for each type: a call that goes to several classes in
 * turn is not inlined, and this one is made for every cell.
 */
final class CellReader {
  private static final Set<String> USUAL_MISSING_WORDS =
      Set.of("na", "n/a", "#n/a", "null", "none", "nil", "nan", "-", "--", "?", ".", "\\n");

  private enum Kind {
    INT,
    LONG,
    DOUBLE,
    BOXED_INT,
    BOXED_LONG,
    BOXED_DOUBLE,
    DECIMAL,
    CACHED,
    UNCACHED
  }

  private final Layout.Leaf leaf;
  private final Supplier<String> place;
  private final Columns target;
  private final int field;
  private final Kind kind;
  private final int[] ints;
  private final long[] longs;
  private final double[] doubles;
  private final @Nullable Object[] objects;

  /** Whether a plain number is always a value, and never a word for none. */
  private final boolean numbersAreValues;

  private final boolean isText;
  private final char[][] missingWords;
  private final ValueParser parser;
  private final PlainNumbers numbers;
  private final ValueCache cache;

  private boolean absent;
  private @Nullable Problem problem;

  CellReader(
      Layout.Leaf leaf,
      Supplier<String> place,
      Columns target,
      int field,
      CellStyle style,
      ValueCaches.Loan caches) {
    this.leaf = leaf;
    this.place = place;
    this.target = target;
    this.field = field;
    kind = kindOf(leaf.field());
    isText = ValueParsers.isText(leaf.field().type());
    missingWords =
        style.missing().stream()
            .map(word -> Names.trim(word).toCharArray())
            .filter(word -> word.length > 0)
            .toArray(char[][]::new);
    numbersAreValues =
        style.missing().stream().noneMatch(word -> word.chars().anyMatch(Character::isDigit));
    ints = kind == Kind.INT ? target.ints(field) : new int[0];
    longs = kind == Kind.LONG ? target.longs(field) : new long[0];
    doubles = kind == Kind.DOUBLE ? target.doubles(field) : new double[0];
    objects =
        kind == Kind.INT || kind == Kind.LONG || kind == Kind.DOUBLE
            ? new Object[0]
            : target.objects(field);
    parser = ValueParsers.of(leaf.field().type(), leaf.field().format(), style.values());
    numbers = new PlainNumbers(style.values());
    cache = caches.of(leaf, parser);
  }

  private static Kind kindOf(SchemaField field) {
    if (!(field.type() instanceof FieldType.Scalar scalar)) {
      return Kind.CACHED;
    }
    return switch (scalar) {
      case INT -> field.optional() ? Kind.BOXED_INT : Kind.INT;
      case LONG -> field.optional() ? Kind.BOXED_LONG : Kind.LONG;
      case DOUBLE -> field.optional() ? Kind.BOXED_DOUBLE : Kind.DOUBLE;
      case DECIMAL -> Kind.DECIMAL;
      // Arrays can be changed, so rows must not share them.
      case BYTES -> Kind.UNCACHED;
      default -> Kind.CACHED;
    };
  }

  /** Stores the cell's value in the target's open row, or gives false and keeps the problem. */
  boolean read(char[] text, int offset, int length) {
    int row = target.size();
    // The commonest cell comes first, in a method small enough to be inlined in the tokenizer.
    if (kind == Kind.INT && numbersAreValues) {
      long value = PlainNumbers.toLong(text, offset, length);
      if ((int) value == value) {
        ints[row] = (int) value;
        absent = false;
        return true;
      }
    }
    return readAny(row, text, offset, length);
  }

  private boolean readAny(int row, char[] text, int offset, int length) {
    try {
      absent = isAbsent(text, offset, length);
      if (absent) {
        storeAbsent(row, text, offset, length);
      } else if (!storePlain(row, text, offset, length)) {
        Object value =
            kind == Kind.UNCACHED
                ? parser.parse(new String(text, offset, length))
                : cache.get(text, offset, length);
        if (value instanceof Refusal refusal) {
          refuse(refusal, new String(text, offset, length));
          return false;
        } else if (kind == Kind.CACHED) {
          objects[row] = value;
        } else {
          target.set(field, row, value);
        }
      }
      return true;
    } catch (Refusal refusal) {
      refuse(refusal, new String(text, offset, length));
      return false;
    }
  }

  /** The same for a cell with a type of its own, whose text is read by the given parser. */
  boolean read(String text, ValueParser typed) {
    char[] chars = text.toCharArray();
    if (isAbsent(chars, 0, chars.length)) {
      return read(chars, 0, chars.length);
    }
    absent = false;
    try {
      target.set(field, target.size(), typed.parse(text));
      return true;
    } catch (Refusal refusal) {
      refuse(refusal, text);
      return false;
    }
  }

  /** The same for a value of a source that has true nulls, so that an empty text is a value. */
  boolean take(@Nullable Object given, UnaryOperator<Object> convert) {
    absent = given == null;
    try {
      if (given == null && !leaf.field().optional()) {
        throw Refusal.missing("NULL");
      }
      target.set(field, target.size(), given == null ? null : convert.apply(given));
      return true;
    } catch (Refusal refusal) {
      problem = refusal.toProblem(leaf.path(), place.get());
      return false;
    }
  }

  SchemaField field() {
    return leaf.field();
  }

  private boolean storePlain(int row, char[] text, int offset, int length) {
    if (kind == Kind.CACHED) {
      return false;
    }
    if (kind == Kind.INT || kind == Kind.BOXED_INT) {
      long value = PlainNumbers.toLong(text, offset, length);
      if (kind == Kind.INT) {
        ints[row] = (int) value;
      } else {
        objects[row] = (int) value;
      }
      return (int) value == value;
    }
    if (kind == Kind.DOUBLE || kind == Kind.BOXED_DOUBLE) {
      double value = numbers.toDouble(text, offset, length);
      if (kind == Kind.DOUBLE) {
        doubles[row] = value;
      } else {
        objects[row] = value;
      }
      return !Double.isNaN(value);
    }
    if (kind == Kind.LONG || kind == Kind.BOXED_LONG) {
      long value = PlainNumbers.toLong(text, offset, length);
      if (kind == Kind.LONG) {
        longs[row] = value;
      } else {
        objects[row] = value;
      }
      return value != PlainNumbers.NOT_PLAIN;
    }
    BigDecimal value = kind == Kind.DECIMAL ? numbers.toDecimal(text, offset, length) : null;
    objects[row] = value;
    return value != null;
  }

  private boolean isAbsent(char[] text, int offset, int length) {
    if (length == 0) {
      return true;
    }
    boolean mayBeBlank = !isText && Names.isSpace(text[offset]);
    return (mayBeBlank || missingWords.length > 0) && isBlankOrMissingWord(text, offset, length);
  }

  private boolean isBlankOrMissingWord(char[] text, int offset, int length) {
    int from = offset;
    int to = offset + length;
    while (from < to && Names.isSpace(text[from])) {
      from++;
    }
    if (from == to) {
      return !isText;
    }
    for (char[] word : missingWords) {
      while (Names.isSpace(text[to - 1])) {
        to--;
      }
      if (Arrays.equals(word, 0, word.length, text, from, to)) {
        return true;
      }
    }
    return false;
  }

  private void storeAbsent(int row, char[] text, int offset, int length) {
    if (leaf.field().optional()) {
      objects[row] = null;
    } else if (length == 0 && ValueParsers.hasEmptyValue(leaf.field().type())) {
      objects[row] = parser.parse("");
    } else {
      throw Refusal.missing(new String(text, offset, length));
    }
  }

  private void refuse(Refusal refusal, String text) {
    String word = Names.trim(text);
    Refusal advised =
        !absent && USUAL_MISSING_WORDS.contains(word.toLowerCase(Locale.ROOT))
            ? refusal.advising("if it stands for no value, say so with missing(\"" + word + "\")")
            : refusal;
    problem = advised.toProblem(leaf.path(), place.get());
  }

  /** Whether the last cell held no value. */
  boolean wasAbsent() {
    return absent;
  }

  /** What was wrong with the last cell, once. */
  @Nullable Problem takeProblem() {
    Problem taken = problem;
    problem = null;
    return taken;
  }
}

package dev.tenon.io.internal.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.FieldType;
import dev.tenon.Problem;
import dev.tenon.SchemaField;
import dev.tenon.internal.text.Names;
import dev.tenon.internal.text.Refusal;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.values.Surrogates;
import dev.tenon.io.internal.values.ValueParser;
import dev.tenon.io.internal.values.ValueParsers;
import dev.tenon.spi.Columns;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Parses the cells of one column into one field of a {@link Columns}. */
final class CellReader {

  private final Layout.Leaf leaf;
  private final int column;
  private final Supplier<String> place;
  private final Columns target;
  private final int field;
  private final PlainCells plain;

  /** The field's array if its values come from the cache, and else null. */
  private final @Nullable Object @Nullable [] cached;

  /** Arrays can be changed, so rows must not share them. */
  private final boolean isMutable;

  /** Whether a plain number is always a value, and never a word for none. */
  private final boolean numbersAreValues;

  private final boolean isText;
  private final boolean hasHeader;
  private final Set<String> missingWords;

  /** Whether a cell that starts with a byte may be blank, or a word for none. */
  private final boolean[] mayStartAbsent = new boolean[256];

  private final ValueParser parser;
  private final ValueStyle values;
  private final @Nullable MarkGuard guard;

  private final ValueCache cache;

  /** Where the cells go in place of the cache, while they are stored as codes. */
  private @Nullable CodedCells coded;

  private boolean absent;
  private @Nullable Problem problem;

  CellReader(
      Layout.Leaf leaf,
      int column,
      Supplier<String> place,
      Columns target,
      int field,
      CellStyle style,
      ValueCaches.Loan caches,
      MarkGuard.Evidence marks,
      boolean hasHeader) {
    this.hasHeader = hasHeader;
    this.leaf = leaf;
    this.column = column;
    this.place = place;
    this.target = target;
    this.field = field;
    isText = ValueParsers.isText(leaf.field().type());
    missingWords =
        style.missing().stream()
            .map(Names::trim)
            .filter(word -> !word.isEmpty())
            .collect(Collectors.toSet());
    for (int first = 0; first < mayStartAbsent.length; first++) {
      // Any space that is not ASCII starts with one of these bytes.
      boolean mayBeSpace =
          first < 0x80
              ? Names.isSpace((char) first)
              : first == 0xC2 || (first >= 0xE1 && first <= 0xE3) || first == 0xEF;
      mayStartAbsent[first] = mayBeSpace && (!isText || !missingWords.isEmpty());
    }
    missingWords.forEach(word -> mayStartAbsent[word.getBytes(UTF_8)[0] & 0xFF] = true);
    numbersAreValues =
        style.missing().stream().noneMatch(word -> word.chars().anyMatch(Character::isDigit));
    parser = ValueParsers.of(leaf.field().type(), leaf.field().format(), style.values());
    values = style.values();
    boolean isMarkOpen =
        values.hasOptions()
            && values.decimalMark() == ValueStyle.UNKNOWN_MARK
            && !values.pointMayGroup();
    guard =
        isMarkOpen && ValueParsers.isNumber(leaf.field().type())
            ? new MarkGuard(marks, column)
            : null;
    // It must decline what the guard has to see.
    plain =
        new PlainCells(
            leaf.field(),
            column,
            target,
            field,
            guard == null ? values : values.wherePointMayGroup());
    isMutable = leaf.field().type() == FieldType.Scalar.BYTES;
    cached = plain.takesAny() || isMutable ? null : target.objects(field);
    cache = caches.of(leaf.index(), leaf.field().type(), parser);
  }

  /** Whether it reads a text that the stage groups by, and by nothing else. */
  boolean isKey() {
    return leaf.field().type() == FieldType.Scalar.STRING && target.isKey(field);
  }

  /** Stores that key's cells as codes from now on, for as long as its texts seem to fit. */
  void useCodes(long mostBytes) {
    coded = new CodedCells(target.objects(field), mostBytes);
  }

  /** Finds the codes of some rows' cells, before those are read. */
  void findCodes(CellBlock block, int from, int to, int shift) {
    if (coded != null) {
      coded.find(block, column, from, to, shift);
    }
  }

  /** Hands the codes of the rows so far to the batch. */
  void deferCodes() {
    if (coded != null) {
      target.defer(field, coded);
      coded = coded.mayFit() ? coded : null;
    }
  }

  /**
   * Stores this column's cells of some rows, each at its own index plus a shift.
   *
   * @return the first row whose cell has a problem, which is kept, or else the end
   */
  int readUpToFault(CellBlock block, int from, int to, int shift) {
    for (int row = from; row < to; row++) {
      absent = false;
      row = readPlain(block, row, to, shift);
      if (row < to) {
        int cell = block.firstCells[row] + column;
        if (!readAny(
            row + shift, block.bytes, block.starts[cell], block.ends[cell] - block.starts[cell])) {
          return row;
        }
      }
    }
    return to;
  }

  /** Each loop gives the first row whose cell it declines. */
  private int readPlain(CellBlock block, int from, int to, int shift) {
    if (coded != null) {
      return coded.firstUncoded(from + shift, to + shift) - shift;
    } else if (cached != null) {
      return guard == null ? readCached(cached, block, from, to, shift) : from;
    }
    return numbersAreValues ? plain.read(block, from, to, shift) : from;
  }

  private int readCached(@Nullable Object[] objects, CellBlock block, int from, int to, int shift) {
    for (int row = from; row < to; row++) {
      int cell = block.firstCells[row] + column;
      int start = block.starts[cell];
      int length = block.ends[cell] - start;
      if (length == 0 || mayStartAbsent[block.bytes[start] & 0xFF]) {
        return row;
      }
      Object value = cache.get(block.bytes, start, length);
      if (value instanceof Refusal) {
        return row;
      }
      objects[row + shift] = value;
    }
    return to;
  }

  /** Stores a cell's value in the target's open row, or gives false and keeps the problem. */
  boolean read(String text) {
    if (Surrogates.hasLone(text)) {
      return read(text, parser);
    }
    byte[] bytes = text.getBytes(UTF_8);
    return readAny(target.size(), bytes, 0, bytes.length);
  }

  private boolean readAny(int row, byte[] text, int offset, int length) {
    absent =
        length == 0
            || (mayStartAbsent[text[offset] & 0xFF]
                && isAbsent(new String(text, offset, length, UTF_8)));
    try {
      if (absent) {
        storeAbsent(row, text, offset, length);
      } else if (coded != null) {
        coded.store(row, text, offset, length);
      } else if (!plain.store(row, text, offset, length)) {
        Object value =
            isMutable
                ? parser.parse(new String(text, offset, length, UTF_8))
                : cache.get(text, offset, length);
        Refusal refusal = value instanceof Refusal own ? own : againstMark(text, offset, length);
        if (refusal != null) {
          refuse(refusal, new String(text, offset, length, UTF_8));
          return false;
        }
        store(row, value);
      }
      return true;
    } catch (Refusal refusal) {
      refuse(refusal, new String(text, offset, length, UTF_8));
      return false;
    }
  }

  private void store(int row, @Nullable Object value) {
    target.set(field, row, value);
    if (coded != null) {
      coded.clear(row);
    }
  }

  private @Nullable Refusal againstMark(byte[] text, int offset, int length) {
    if (guard == null) {
      return null;
    }
    boolean wasOpen = !guard.readsPoints();
    Refusal refusal = guard.against(new String(text, offset, length, UTF_8));
    if (wasOpen && guard.readsPoints()) {
      plain.readBy(values);
    }
    return refusal;
  }

  /** The same for a cell with a type of its own, whose text is read by the given parser. */
  boolean read(String text, ValueParser typed) {
    if (!Surrogates.hasLone(text) && isAbsent(text)) {
      return read(text);
    }
    absent = false;
    try {
      store(target.size(), typed.parse(text));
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
      store(target.size(), given == null ? null : convert.apply(given));
      return true;
    } catch (Refusal refusal) {
      problem = refusal.toProblem(leaf.path(), place.get());
      return false;
    }
  }

  SchemaField field() {
    return leaf.field();
  }

  /** Copies a row's value to an earlier row. */
  void move(int from, int to) {
    target.move(field, from, to);
    if (coded != null) {
      coded.move(from, to);
    }
  }

  private boolean isAbsent(String text) {
    String word = Names.trim(text);
    return word.isEmpty() ? text.isEmpty() || !isText : missingWords.contains(word);
  }

  private void storeAbsent(int row, byte[] text, int offset, int length) {
    if (leaf.field().optional()) {
      store(row, null);
    } else if (length == 0 && ValueParsers.hasEmptyValue(leaf.field().type())) {
      store(row, parser.parse(""));
    } else {
      throw Refusal.missing(new String(text, offset, length, UTF_8));
    }
  }

  private void refuse(Refusal refusal, String text) {
    Refusal advised = absent ? refusal : CellAdvice.on(refusal, text, hasHeader);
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

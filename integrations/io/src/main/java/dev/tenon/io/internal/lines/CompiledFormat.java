package dev.tenon.io.internal.lines;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import dev.tenon.Problem;
import dev.tenon.SchemaField;
import dev.tenon.internal.Quotes;
import dev.tenon.internal.text.Refusal;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.values.ValueParser;
import dev.tenon.io.internal.values.ValueParsers;
import dev.tenon.spi.BadValue;
import dev.tenon.spi.Columns;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.LineReading;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line format, ready to match. RE2 never backtracks, so a line takes time by its length.
 * Thread-safe.
 */
public final class CompiledFormat<T> {
  private final LineReading<T> reading;
  private final Pattern pattern;
  private final List<ValueParser> parsers;

  CompiledFormat(LineReading<T> reading) {
    this.reading = reading;
    pattern = Pattern.compile(reading.regex());
    parsers =
        reading.holes().stream()
            .map(hole -> ValueParsers.of(hole.type(), hole.format(), ValueStyle.FIXED))
            .toList();
  }

  String id() {
    return reading.id();
  }

  /** The line's holes, or null if it is not in this format. */
  @Nullable Matcher match(String line) {
    Matcher holes = pattern.matcher(line);
    return holes.matches() ? holes : null;
  }

  /** The record, or null once what is wrong with it has been added to the problems. */
  @Nullable T read(Matcher holes, GeneratedSchema<T> schema, List<Problem> problems) {
    Columns values = new Columns(reading.holes(), 1);
    for (int i = 0; i < parsers.size(); i++) {
      SchemaField hole = reading.holes().get(i);
      String text = holes.group("h" + i);
      try {
        values.set(i, 0, text.isEmpty() && hole.optional() ? null : parsers.get(i).parse(text));
      } catch (Refusal refusal) {
        problems.add(refusal.toProblem(hole.name(), "in the format " + Quotes.around(id())));
      }
    }
    if (!problems.isEmpty()) {
      return null;
    }
    try {
      T row = reading.builder().build(values, 0);
      problems.addAll(schema.validate(row));
      return problems.isEmpty() ? row : null;
    } catch (RuntimeException e) {
      problems.addAll(BadValue.from(e, "", "").problemsAt("", 0));
      return null;
    }
  }
}

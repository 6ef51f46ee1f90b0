package dev.tenon.io.internal.table;

import dev.tenon.internal.text.ValueStyle;
import java.io.Serializable;
import java.util.List;

/**
 * How a table spells its cells.
 *
 * @param missing the words that stand for no value; the first is written
 */
public record CellStyle(ValueStyle values, List<String> missing) implements Serializable {
  public static final CellStyle DEFAULT = new CellStyle(ValueStyle.TABLE, List.of());

  /** What is written for an absent value. */
  public String absentText() {
    return missing.isEmpty() ? "" : missing.get(0);
  }

  public CellStyle with(ValueStyle values) {
    return new CellStyle(values, missing);
  }
}

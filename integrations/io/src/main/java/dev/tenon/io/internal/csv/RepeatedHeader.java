package dev.tenon.io.internal.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.io.internal.table.Binding;
import dev.tenon.io.internal.table.CellBlock;
import java.util.Arrays;
import java.util.List;

/** Tells the rows that are the header again. For most rows, the length of one cell settles that. */
final class RepeatedHeader {
  private final Binding binding;

  /** For each row of the header, its last column that has a name, and that name. */
  private final int[] columns;

  private final byte[][] names;

  RepeatedHeader(Binding binding) {
    this.binding = binding;
    List<List<String>> rows = binding.repeatableRows();
    columns = new int[rows.size()];
    names = new byte[rows.size()][];
    for (int i = 0; i < columns.length; i++) {
      columns[i] = rows.get(i).size() - 1;
      while (rows.get(i).get(columns[i]).isBlank()) {
        columns[i]--;
      }
      names[i] = rows.get(i).get(columns[i]).getBytes(UTF_8);
    }
  }

  boolean isAt(CellBlock block, int row) {
    for (int i = 0; i < columns.length; i++) {
      int cell = block.firstCells[row] + columns[i];
      if (columns[i] < block.width(row)
          && block.ends[cell] - block.starts[cell] == names[i].length
          && block.bytes[block.starts[cell]] == names[i][0]
          && Arrays.equals(
              block.bytes, block.starts[cell], block.ends[cell], names[i], 0, names[i].length)
          && binding.isRepeatedBy(block.texts(row))) {
        return true;
      }
    }
    return false;
  }
}

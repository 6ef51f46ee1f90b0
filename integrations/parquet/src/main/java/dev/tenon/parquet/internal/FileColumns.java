package dev.tenon.parquet.internal;

import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.typed.ColumnType;
import dev.tenon.io.internal.typed.ColumnType.Column;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.util.List;
import org.apache.parquet.format.Statistics;

/**
 * A file's columns, for a tool that has no record yet. One whose statistics show no null is not
 * optional.
 */
public record FileColumns(List<Column> columns, long rows) {
  public static FileColumns of(Input input) throws IOException {
    try (SeekableByteChannel file = input.openSeekable(Long.MAX_VALUE, IOException::new)) {
      Footer footer = Footer.of(input, file);
      ColumnType.Struct declared = SchemaNode.ofFile(footer).type();
      return new FileColumns(
          declared.columns().stream()
              .map(
                  each ->
                      new Column(
                          each.name(),
                          each.type(),
                          each.optional() && mayHaveNulls(footer, each.name())))
              .toList(),
          footer.groups().stream().mapToLong(group -> group.chunks().getRowCount()).sum());
    }
  }

  private static boolean mayHaveNulls(Footer footer, String column) {
    return footer.groups().isEmpty()
        || footer.groups().stream()
            .anyMatch(
                group -> {
                  Statistics known = group.statistics().get(column);
                  return known == null || !known.isSetNull_count() || known.getNull_count() > 0;
                });
  }
}

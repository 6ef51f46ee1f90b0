package dev.tenon.parquet.internal;

import static java.util.Objects.requireNonNull;

import dev.tenon.io.internal.typed.ColumnType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.DataPageV1;
import org.apache.parquet.column.page.DataPageV2;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.io.api.RecordMaterializer;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/**
 * The structs, lists and maps of a row group, which Parquet's own reader assembles a row at a time.
 */
final class NestedColumns extends RecordMaterializer<Object[]> implements PageReadStore {
  private final long rowCount;
  private final GroupConverter converter;
  private final Map<ColumnDescriptor, PageReader> readers = new HashMap<>();
  private final RecordReader<Object[]> rows;
  private Object[] values = {};

  NestedColumns(
      Footer footer, SchemaNode.Struct root, ColumnType.Struct wanted, RowGroupChunks group)
      throws IOException {
    rowCount = group.rowCount();
    SchemaNode.Read read = root.readOnly(wanted, row -> values = (Object[]) row);
    MessageType schema = (MessageType) read.type();
    for (ColumnDescriptor column : schema.getColumns()) {
      Pages pages = group.pages(column);
      readers.put(
          column, new Chunk(pages, pages.dictionary(), group.chunk(column).getValueCount()));
    }
    converter = read.converter().asGroupConverter();
    rows =
        new ColumnIOFactory(footer.writer())
            .getColumnIO(schema, footer.schema())
            .getRecordReader(this, this);
  }

  /** The next row's values, by the index of their columns. */
  @Nullable Object[] next() {
    return rows.read();
  }

  @Override
  public Object[] getCurrentRecord() {
    return values;
  }

  @Override
  public GroupConverter getRootConverter() {
    return converter;
  }

  @Override
  public PageReader getPageReader(ColumnDescriptor column) {
    return requireNonNull(readers.get(column));
  }

  @Override
  public long getRowCount() {
    return rowCount;
  }

  private record Chunk(
      Pages pages, @Nullable DictionaryPage readDictionaryPage, long getTotalValueCount)
      implements PageReader {
    @Override
    public DataPage readPage() {
      try {
        return of(pages.next(new PageBuffer()));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    private static DataPage of(Pages.Page page) {
      DataPageHeaderV2 second = page.header().getData_page_header_v2();
      if (second == null) {
        DataPageHeader first = page.header().getData_page_header();
        return new DataPageV1(
            BytesInput.from(page.bytes()),
            first.getNum_values(),
            page.length(),
            null,
            Pages.encoding(first.getRepetition_level_encoding()),
            Pages.encoding(first.getDefinition_level_encoding()),
            Pages.encoding(first.getEncoding()));
      }
      int repetitions = second.getRepetition_levels_byte_length();
      int levels = repetitions + second.getDefinition_levels_byte_length();
      return DataPageV2.uncompressed(
          second.getNum_rows(),
          second.getNum_nulls(),
          second.getNum_values(),
          BytesInput.from(page.part(0, repetitions)),
          BytesInput.from(page.part(repetitions, levels)),
          Pages.encoding(second.getEncoding()),
          BytesInput.from(page.part(levels, page.length())),
          null);
    }
  }
}

package dev.tenon.parquet.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/**
 * Puts one part of a row together from its columns: a struct as an array by the index of its
 * fields, and a list or a map's entries as a list.
 */
interface Assembler {
  @Nullable Object next() throws IOException;

  /** Makes the assembler of a value that is known to be there. */
  interface OfValue {
    Assembler at(Scope scope) throws IOException;
  }

  /**
   * A field of the file's schema in one row group.
   *
   * @param cursors those that have been opened so far, in the schema's order
   */
  record Scope(
      Footer footer,
      RowGroupChunks chunks,
      List<LeafCursor> cursors,
      List<String> path,
      int definition,
      int repetition) {
    static Scope root(Footer footer, RowGroupChunks chunks) {
      return new Scope(footer, chunks, new ArrayList<>(), List.of(), 0, 0);
    }

    /** For the single values here. */
    Assembler leaf(Leaf leaf) throws IOException {
      ColumnDescriptor column = footer.schema().getColumnDescription(path.toArray(String[]::new));
      LeafCursor cursor = new LeafCursor(column, leaf, chunks.pages(column), footer.writer());
      cursors.add(cursor);
      return cursor::take;
    }

    /** For a field of the group here: its value, or null, or a list if the field is repeated. */
    Assembler field(Type field, OfValue ofValue) throws IOException {
      boolean isRequired = field.isRepetition(Type.Repetition.REQUIRED);
      boolean isRepeated = field.isRepetition(Type.Repetition.REPEATED);
      Scope inner =
          new Scope(
              footer,
              chunks,
              cursors,
              Stream.concat(path.stream(), Stream.of(field.getName())).toList(),
              definition + (isRequired ? 0 : 1),
              repetition + (isRepeated ? 1 : 0));
      int first = cursors.size();
      Assembler value = ofValue.at(inner);
      LeafCursor[] own = cursors.subList(first, cursors.size()).toArray(LeafCursor[]::new);
      if (own.length == 0) {
        return () -> isRepeated ? List.of() : null;
      } else if (isRepeated) {
        return () -> inner.elements(value, own);
      }
      // A cursor tells a null by itself.
      return isRequired || field.isPrimitive()
          ? value
          : () -> inner.skipsAbsent(own) ? null : value.next();
    }

    private List<@Nullable Object> elements(Assembler element, LeafCursor[] own)
        throws IOException {
      List<@Nullable Object> elements = new ArrayList<>();
      if (!skipsAbsent(own)) {
        do {
          elements.add(element.next());
        } while (own[0].repetition() == repetition);
      }
      return elements;
    }

    /** A field that is not there has one entry in each of its columns. */
    private boolean skipsAbsent(LeafCursor[] own) throws IOException {
      if (own[0].definition() >= definition) {
        return false;
      }
      for (LeafCursor cursor : own) {
        Object unused = cursor.take();
      }
      return true;
    }
  }
}

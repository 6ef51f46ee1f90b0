package dev.tenon.internal.source;

import dev.tenon.SchemaField;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Columns;
import dev.tenon.spi.Decimal;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import dev.tenon.spi.Stage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes what a stage needs of some rows, a column at a time and in the forms that it asks for. */
public final class ColumnRangeCodec implements Codec<ColumnRange> {
  private static final int ABSENT = -1;
  private static final int OBJECT = -2;

  private final List<SchemaField> fields;
  private final Stage.OnColumns<?, ?> stage;
  private final int[] needed;
  private final List<Codec<?>> codecs;

  private ColumnRangeCodec(
      List<SchemaField> fields, Stage.OnColumns<?, ?> stage, List<Codec<?>> codecs) {
    this.fields = fields;
    this.stage = stage;
    this.codecs = codecs;
    needed = stage.neededFields();
  }

  /** Null if the stage has no codecs for its fields. */
  public static @Nullable Codec<ColumnRange> of(
      List<SchemaField> fields, Stage.OnColumns<?, ?> stage) {
    List<Codec<?>> codecs = stage.fieldCodecs();
    return codecs == null ? null : new ColumnRangeCodec(fields, stage, codecs);
  }

  @Override
  public void write(ColumnRange range, Encoder out) {
    Columns columns = range.columns();
    columns.select(range.from(), range.to()).load(needed);
    out.putLong(range.to() - range.from());
    for (int row = range.from(); row < range.to(); row++) {
      out.putLong(columns.line(row) - (row == range.from() ? 0 : columns.line(row - 1)));
    }
    for (int i = 0; i < needed.length; i++) {
      for (int row = range.from(); row < range.to(); row++) {
        write(columns, needed[i], row, codecs.get(i), out);
      }
    }
  }

  private static <V> void write(Columns columns, int field, int row, Codec<V> codec, Encoder out) {
    Object array = columns.array(field);
    if (array instanceof int[] ints) {
      out.putLong(ints[row]);
    } else if (array instanceof long[] longs) {
      out.putLong(longs[row]);
    } else if (array instanceof double[] doubles) {
      out.putDouble(doubles[row]);
    } else if (columns.isUnboxed(field) && columns.unboxed(field).isNumber(row)) {
      Decimal number = columns.unboxed(field).decimalAt(row);
      out.putLong(number.scale());
      out.putLong(number.unscaled());
    } else {
      V value = columns.get(field, row);
      out.putLong(value == null ? ABSENT : OBJECT);
      if (value != null) {
        codec.write(value, out);
      }
    }
  }

  @Override
  public ColumnRange read(Decoder in) {
    long[] lines = new long[in.getInt()];
    for (int row = 0; row < lines.length; row++) {
      lines[row] = in.getLong() + (row == 0 ? 0 : lines[row - 1]);
    }
    Columns columns = new Columns(fields, lines.length, stage);
    for (int i = 0; i < needed.length; i++) {
      for (int row = 0; row < lines.length; row++) {
        read(columns, needed[i], row, codecs.get(i), in);
      }
    }
    columns.addAll(lines, 0, lines.length, 0);
    return new ColumnRange(columns, 0, lines.length);
  }

  private static void read(Columns columns, int field, int row, Codec<?> codec, Decoder in) {
    Object array = columns.array(field);
    if (array instanceof int[] ints) {
      ints[row] = in.getInt();
    } else if (array instanceof long[] longs) {
      longs[row] = in.getLong();
    } else if (array instanceof double[] doubles) {
      doubles[row] = in.getDouble();
    } else {
      int scale = in.getInt();
      if (scale == OBJECT) {
        columns.set(field, row, codec.read(in));
      } else if (scale != ABSENT) {
        columns.unboxed(field).set(row, in.getLong(), scale);
      }
    }
  }
}

package dev.tenon.io.internal.files;

import dev.tenon.SchemaField;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Columns;
import dev.tenon.spi.Faults;
import dev.tenon.spi.FieldWriter;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.Limit;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A record as it is written without the fields that its folders hold. */
final class OtherFields<T> extends GeneratedSchema<T> {
  private static final long serialVersionUID = 1;
  private static final int LEFT_OUT = -1;

  private final GeneratedSchema<T> whole;

  /** For each of the record's fields, its index here. */
  private final int[] places;

  OtherFields(GeneratedSchema<T> whole, List<Integer> keys) {
    super(whole.name(), false);
    this.whole = whole;
    places = new int[whole.fields().size()];
    Arrays.fill(places, LEFT_OUT);
    for (int field = 0, next = 0; field < places.length; field++) {
      if (!keys.contains(field)) {
        places[field] = next++;
      }
    }
  }

  @Override
  protected List<SchemaField> describe() {
    return IntStream.range(0, places.length)
        .filter(field -> places[field] != LEFT_OUT)
        .mapToObj(whole.fields()::get)
        .toList();
  }

  @Override
  public void write(T value, FieldWriter out) throws IOException {
    whole.write(
        value,
        new FieldWriter() {
          @Override
          public void putInt(int field, int own) throws IOException {
            if (places[field] != LEFT_OUT) {
              out.putInt(places[field], own);
            }
          }

          @Override
          public void putLong(int field, long own) throws IOException {
            if (places[field] != LEFT_OUT) {
              out.putLong(places[field], own);
            }
          }

          @Override
          public void putDouble(int field, double own) throws IOException {
            if (places[field] != LEFT_OUT) {
              out.putDouble(places[field], own);
            }
          }

          @Override
          public void put(int field, @Nullable Object own) throws IOException {
            if (places[field] != LEFT_OUT) {
              out.put(places[field], own);
            }
          }
        });
  }

  @Override
  public T read(Columns columns, int row) {
    throw new UnsupportedOperationException("a record cannot be built from some of its fields");
  }

  @Override
  public @Nullable Faults check(T value) {
    return whole.check(value);
  }

  @Override
  public Codec<T> codec() {
    return whole.codec();
  }

  @Override
  public @Nullable T match(Object value) {
    return whole.match(value);
  }

  @Override
  public List<Limit> limits() {
    return whole.limits();
  }

  @Override
  public Map<String, Integer> scales() {
    return whole.scales();
  }
}

package dev.tenon.cli;

import dev.tenon.FieldType;
import dev.tenon.SchemaField;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Columns;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import dev.tenon.spi.Faults;
import dev.tenon.spi.FieldWriter;
import dev.tenon.spi.GeneratedSchema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The schema that the printed record will have, so that the real reader can try it. It only reads,
 * and keeps no value.
 */
final class InferredSchema extends GeneratedSchema<Object> {
  private static final long serialVersionUID = 1;

  private final transient Shape.Struct struct;

  InferredSchema(String name, Shape.Struct struct) {
    super(name, false);
    this.struct = struct;
  }

  @Override
  protected List<SchemaField> describe() {
    return FieldNames.of(struct).stream().map(this::fieldOf).toList();
  }

  private SchemaField fieldOf(FieldNames names) {
    Shape shape = names.member().shape();
    Shape present = shape instanceof Shape.Maybe maybe ? maybe.value() : shape;
    return field(
        names.java(),
        names.binds() ? names.java() : names.member().name(),
        typeOf(present, name() + "." + names.java()),
        shape instanceof Shape.Maybe,
        shape.format(),
        List.of());
  }

  private static FieldType typeOf(Shape shape, String field) {
    if (shape instanceof Shape.Maybe maybe) {
      return new FieldType.OptionalOf(typeOf(maybe.value(), field), true);
    } else if (shape instanceof Shape.ListOf list) {
      return new FieldType.ListOf(typeOf(list.element(), field));
    } else if (shape instanceof Shape.MapOf map) {
      return new FieldType.MapOf(typeOf(map.key(), field), typeOf(map.value(), field));
    }
    return shape instanceof Shape.Struct nested
        ? new FieldType.RecordOf(new InferredSchema(field, nested))
        : ((Shape.Single) shape).type();
  }

  @Override
  public Object read(Columns columns, int row) {
    return new Object();
  }

  @Override
  public Object match(Object value) {
    return value;
  }

  @Override
  public @Nullable Faults check(Object value) {
    return null;
  }

  @Override
  public void write(Object value, FieldWriter out) {
    throw new UnsupportedOperationException("it only reads");
  }

  @Override
  public Codec<Object> codec() {
    return new Codec<>() {
      @Override
      public void write(Object value, Encoder out) {
        out.putLong(0);
      }

      @Override
      public Object read(Decoder in) {
        return in.getLong();
      }
    };
  }
}

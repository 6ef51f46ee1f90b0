package dev.tenon.avro;

import static java.util.Objects.requireNonNull;

import dev.tenon.RecordSchema;
import dev.tenon.io.connector.FileConnector;

/**
 * Records as Avro container files.
 *
 * <pre>{@code
 * Rows<Order> orders = Avro.of(OrderSchema.INSTANCE).read(Path.of("orders.avro"));
 * }</pre>
 *
 * <p>The fields of a file's own schema bind to the record's by name, so it may be an older or a
 * newer one. A problem's line is its row's number in the file, from 1. It is immutable: each option
 * returns a changed copy.
 *
 * @param <T> the record type
 */
public final class Avro<T> extends FileConnector<T> {
  private final RecordSchema<T> schema;
  private final AvroFormat format;
  private final String[] partitionBy;

  /** How the blocks of a file are compressed. Every one is read without being named. */
  public enum Codec {
    NONE,
    DEFLATE,
    SNAPPY,
    ZSTANDARD,
    BZIP2,
    XZ
  }

  private Avro(RecordSchema<T> schema, AvroFormat format, String... partitionBy) {
    super(schema, format, partitionBy);
    this.schema = schema;
    this.format = format;
    this.partitionBy = partitionBy;
  }

  /** The format for a record. */
  public static <T> Avro<T> of(RecordSchema<T> schema) {
    return new Avro<>(schema, new AvroFormat(Codec.SNAPPY, DecimalType.USUAL));
  }

  /** Sets the codec that is written, which is otherwise {@link Codec#SNAPPY}. */
  public Avro<T> codec(Codec codec) {
    return new Avro<>(
        schema, new AvroFormat(requireNonNull(codec, "codec"), format.decimals()), partitionBy);
  }

  /**
   * Sets the type of each {@code BigDecimal} that declares no digits of its own, which is otherwise
   * {@code decimal(38,18)}. A value with more is a bad row.
   */
  public Avro<T> decimals(int precision, int scale) {
    return new Avro<>(
        schema, new AvroFormat(format.codec(), new DecimalType(precision, scale)), partitionBy);
  }

  /**
   * Makes {@code write} fill a folder with a {@code key=value} folder for each value of these
   * fields, which the files then leave out.
   */
  public Avro<T> partitionBy(String... fields) {
    return new Avro<>(schema, format, fields.clone());
  }
}

package dev.tenon.avro;

import java.util.function.UnaryOperator;
import org.apache.avro.Schema;

/**
 * How values of one type are written.
 *
 * @param datum gives what Avro's generic writer takes, or throws an {@code UnfitValueException}
 */
record Encoding(Schema schema, UnaryOperator<Object> datum) {
  static Encoding of(Schema.Type type, UnaryOperator<Object> datum) {
    return new Encoding(Schema.create(type), datum);
  }
}

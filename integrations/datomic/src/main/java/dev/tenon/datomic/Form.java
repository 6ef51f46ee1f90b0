package dev.tenon.datomic;

import clojure.lang.Keyword;
import datomic.Database;
import dev.tenon.spi.Texts;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How one value is one datom's.
 *
 * @param write gives a value of Datomic's, a {@link Shape.Node} or a {@link Reference}
 * @param read gives a plain value, or a {@link Deferred} one
 * @param component its shape, if it is one
 */
record Form(
    UnaryOperator<Object> write,
    BiFunction<Database, Object, Object> read,
    @Nullable Shape component) {
  /** The one entity that has these values. For {@code :db/id} or {@code :db/ident}, it is that. */
  record Reference(Map<Keyword, Object> key) {
    @Override
    public String toString() {
      return key.entrySet().stream()
          .map(
              part ->
                  part.getKey()
                      + " "
                      + (part.getValue() instanceof Reference inner
                          ? "(" + inner + ")"
                          : Texts.show(part.getValue())))
          .collect(Collectors.joining(" and "));
    }
  }

  /** A value that is worked out when its field is known, or that then turns out not to fit. */
  record Deferred(Supplier<@Nullable Object> value) {
    static @Nullable Object workedOut(@Nullable Object given) {
      return given instanceof Deferred deferred ? workedOut(deferred.value.get()) : given;
    }
  }

  static Form ofComponent(Shape shape) {
    return new Form(shape::nodeOf, reading(shape), shape);
  }

  static BiFunction<Database, Object, Object> reading(Shape shape) {
    return (db, entity) -> new Deferred(() -> shape.read(db, entity));
  }
}

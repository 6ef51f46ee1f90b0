package dev.tenon.processor.plan;

import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.typed.Boxing;
import dev.tenon.processor.typed.Var;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A field of a row that is not built, as a stage takes it.
 *
 * @param index its place in the record
 * @param value its value, with no {@code Optional} around it, or the number that stands for that
 * @param present whether it has a value, if it is optional and unboxed
 */
public record Column(Field field, int index, boolean isUnboxed, Var value, @Nullable Var present) {
  static Column boxed(Field field, int index) {
    return new Column(field, index, false, new Var(field.name(), field.type().opened()), null);
  }

  /** Whether a record holds it as an object, and a number can stand for that. */
  boolean canBeUnboxed() {
    Type type = field.type().required();
    return Boxing.covers(type)
        || (field.type().isOptional()
            && (type == Scalar.INT || type == Scalar.LONG || type == Scalar.DOUBLE));
  }

  Column unboxed() {
    Type type = field.type().required();
    String unit =
        type == Scalar.DATE
            ? "Day"
            : type == Scalar.INSTANT || type == Scalar.DATE_TIME ? "Seconds" : "";
    return new Column(
        field,
        index,
        true,
        new Var(field.name() + unit, Boxing.numberFor(type)),
        field.type().isOptional()
            ? new Var("has" + Words.upperFirst(field.name()), Scalar.BOOLEAN)
            : null);
  }

  public List<Var> variables() {
    return present == null ? List.of(value) : List.of(present, value);
  }
}

package dev.tenon.processor.typed;

import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import java.util.List;

/**
 * What an {@link Expr.Op} does with its operands. It says what it means and whether it can fail.
 * Only {@code emit} knows how it is spelt in Java.
 */
public interface Operation {

  /** Whether it can make the row bad, end the run or have an effect, where it gives this type. */
  default boolean canFail(Type result) {
    return false;
  }

  default Role role() {
    return Role.COMPUTES;
  }

  /** This operation on some operands. */
  default Expr of(Type result, Expr... operands) {
    return of(result, List.of(operands));
  }

  default Expr of(Type result, List<Expr> operands) {
    return new Expr.Op(result, this, operands);
  }

  /** The same, where it gives a boolean. */
  default Expr test(Expr... operands) {
    return of(Scalar.BOOLEAN, operands);
  }

  /** The same, where it gives nothing. */
  default Expr effect(Expr... operands) {
    return of(Type.Special.NOTHING, operands);
  }

  /** What a result has of its operands, for lineage. */
  enum Role {
    /** It may depend on all that they hold. */
    COMPUTES,
    /** The same, by a call of code that was not generated with it. */
    CALLS,
    /** It holds the first one's values as they are, and any others choose among those. */
    CARRIES,
    /** It depends only on the size of the first. */
    MEASURES
  }
}

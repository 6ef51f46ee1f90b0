package dev.tenon.processor.typed;

import dev.tenon.processor.model.Type;

/**
 * Arithmetic as steps mean it, on operands of the result's type: nothing wraps around, and nothing
 * is divided by zero.
 */
public enum ArithmeticOperator implements Operation {
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  REMAINDER,
  NEGATE;

  @Override
  public boolean canFail(Type number) {
    return switch (this) {
      case DIVIDE, REMAINDER -> true;
      case ADD, SUBTRACT, MULTIPLY -> !number.isFloating();
      case NEGATE -> number.fitsLong();
    };
  }
}

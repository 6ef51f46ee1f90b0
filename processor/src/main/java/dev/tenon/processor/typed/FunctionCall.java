package dev.tenon.processor.typed;

import dev.tenon.processor.model.FunctionKind;
import dev.tenon.processor.model.Type;

/**
 * A call of a built-in function, on arguments that are present and have the types that it wants.
 */
public record FunctionCall(FunctionKind function) implements Operation {

  @Override
  public boolean canFail(Type result) {
    return function.canFail(result);
  }

  @Override
  public Role role() {
    return function == FunctionKind.AT ? Role.CARRIES : Role.COMPUTES;
  }
}

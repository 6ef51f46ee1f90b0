package dev.tenon.processor.typed;

/** The operations on other libraries' classes that hold one value. */
public enum WrapperOperation implements Operation {
  /** One of protobuf's wrappers, such as {@code StringValue}. */
  WRAP_PROTO,
  UNWRAP_PROTO,
  /** A {@code JsonNullable} that was given, as a value or as null. */
  DEFINED,
  /** One that was left out. It has no operand. */
  UNDEFINED,
  IS_DEFINED,
  /** What it holds, which is absent if it is null or was left out. */
  CONTENT;

  @Override
  public Role role() {
    return this == DEFINED || this == CONTENT ? Role.CARRIES : Role.COMPUTES;
  }
}

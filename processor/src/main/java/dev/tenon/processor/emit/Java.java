package dev.tenon.processor.emit;

import com.palantir.javapoet.CodeBlock;
import java.util.List;

/**
 * A Java expression.
 *
 * @param size an upper estimate of its bytecode, in bytes
 */
record Java(CodeBlock code, Binding binding, int size, boolean canFail) {
  /** How tightly an expression holds together, tightest first. */
  enum Binding {
    /** A variable or a literal, which costs nothing to repeat. */
    NAME,
    CALL,
    UNARY,
    BINARY,
    AND,
    OR,
    TERNARY
  }

  /** Loading a field of a frame, which is more than any local or constant takes. */
  static final int LOAD = 4;

  /** A call, with the cast that follows a generic one. */
  static final int CALL = 6;

  static Java name(String name) {
    return new Java(CodeBlock.of("$L", name), Binding.NAME, LOAD, false);
  }

  /** Code in JavaPoet's format, where any argument may be another expression. */
  static Java of(Binding binding, String format, Object... arguments) {
    int size = CALL;
    boolean canFail = false;
    Object[] plain = arguments.clone();
    for (int i = 0; i < plain.length; i++) {
      if (plain[i] instanceof Java part) {
        plain[i] = part.code;
        size += part.size;
        canFail |= part.canFail;
      }
    }
    return new Java(CodeBlock.of(format, plain), binding, size, canFail);
  }

  static Java call(String format, Object... arguments) {
    return of(Binding.CALL, format, arguments);
  }

  /** Arguments, parted by commas at which a long line may break. */
  static Java list(List<Java> parts) {
    return new Java(
        CodeBlock.join(parts.stream().map(Java::code).toList(), ",$W"),
        Binding.TERNARY,
        parts.stream().mapToInt(part -> part.size + LOAD).sum(),
        parts.stream().anyMatch(Java::canFail));
  }

  /** In brackets, if it is any looser than this. */
  Java within(Binding loosest) {
    return binding.compareTo(loosest) <= 0
        ? this
        : new Java(CodeBlock.of("($L)", code), Binding.CALL, size, canFail);
  }

  Java failing() {
    return new Java(code, binding, size, true);
  }
}

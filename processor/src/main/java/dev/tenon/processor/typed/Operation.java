package dev.tenon.processor.typed;

/**
 * What an {@link Expr.Op} does with its operands. Only {@code emit} knows how each is spelt in
 * Java, but for a {@link Snippet}.
 */
public sealed interface Operation
    permits Comparison,
        ArithmeticOperator,
        Operation.Basic,
        Operation.Link,
        Operation.Copy,
        Operation.Snippet {

  /** The operations that have no variants. */
  enum Basic implements Operation {
    NOT,
    IS_ABSENT,
    /** Joins two texts. */
    CONCAT,
    /** The operand itself, under the result's type. */
    SAME,
    /**
     * Makes the row bad. Its operands are the type that was wanted, a code, the value and a
     * message.
     */
    REJECT,
    /** No value, but a list of any length for a snippet to hold. */
    ARGUMENTS,
    /** A new map of a list of keys and a list of values. */
    TO_MAP,
    /** The first operand, a new set, if it has lost no element of the second. */
    WHOLE_SET
  }

  /** The calls that {@link Links} makes. */
  enum Link implements Operation {
    ONCE,
    LINK,
    UPDATING,
    UPDATED
  }

  /**
   * A new collection or map, of this class, with the contents of the first operand. A second one
   * names its elements' type.
   */
  record Copy(String className) implements Operation {}

  /**
   * A piece of Java, whose meaning no other stage may ask for. In the template {@code $0} to {@code
   * $9} are operands, {@code $*} is all of them, {@code $[java.util.List]} is a class ({@code
   * $[Lists]} one of {@code dev.tenon.spi}, and {@code $[mapping.Links]} one below that), and
   * {@code $$} is a dollar sign.
   */
  record Snippet(String template) implements Operation {}
}

package dev.tenon.jdbc.internal.dialect;

/**
 * A column, as the catalogue has it.
 *
 * @param size the most characters, bytes or digits that it holds, or the bits of a whole number; 0
 *     for no limit
 * @param scale the digits after the point, of a number or of seconds; {@link #ANY_SCALE} for no
 *     limit
 */
public record Column(
    String name, String typeName, SqlKind kind, int size, int scale, boolean nullable) {
  public static final int ANY_SCALE = Integer.MAX_VALUE;

  /** As messages name it, such as {@code the column price, numeric(6, 2)}. */
  public String describe() {
    String limits =
        size == 0 || kind == SqlKind.WHOLE || typeName.contains("(")
            ? ""
            : "("
                + size
                + (kind == SqlKind.DECIMAL && scale != ANY_SCALE ? ", " + scale : "")
                + ")";
    return "the column " + name + ", " + typeName + limits;
  }
}

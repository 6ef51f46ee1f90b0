package dev.tenon.processor.model;

import org.jspecify.annotations.Nullable;

/** The types of single values. The runtime's {@code FieldType.Scalar} has the same constants. */
public enum Scalar implements Type {
  BOOLEAN("java.lang.Boolean", "boolean"),
  BYTE("java.lang.Byte", "byte"),
  SHORT("java.lang.Short", "short"),
  INT("java.lang.Integer", "int"),
  LONG("java.lang.Long", "long"),
  FLOAT("java.lang.Float", "float"),
  DOUBLE("java.lang.Double", "double"),
  CHAR("java.lang.Character", "char"),
  STRING("java.lang.String", null),
  DECIMAL("java.math.BigDecimal", null),
  BIG_INTEGER("java.math.BigInteger", null),
  UUID("java.util.UUID", null),
  BYTES("byte[]", null),
  DATE("java.time.LocalDate", null),
  TIME("java.time.LocalTime", null),
  DATE_TIME("java.time.LocalDateTime", null),
  INSTANT("java.time.Instant", null),
  OFFSET_DATE_TIME("java.time.OffsetDateTime", null),
  DURATION("java.time.Duration", null);

  private final String className;
  private final @Nullable String primitive;

  Scalar(String className, @Nullable String primitive) {
    this.className = className;
    this.primitive = primitive;
  }

  /** The qualified name of the class, which for a primitive is its box. */
  public String className() {
    return className;
  }

  public @Nullable String primitive() {
    return primitive;
  }

  /** Whether a date or time pattern applies to it. */
  public boolean isTemporal() {
    return className.startsWith("java.time.") && this != DURATION;
  }

  @Override
  public String toString() {
    return primitive != null ? primitive : JavaName.of(className).simple();
  }
}

package dev.tenon.processor.proof.oracle;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The kinds of value that random pipelines work on. */
public enum Kind {
  BOOLEAN("boolean", Boolean.class),
  INT("int", Integer.class),
  LONG("long", Long.class),
  DOUBLE("double", Double.class),
  DECIMAL("BigDecimal", BigDecimal.class),
  STRING("String", String.class),
  DATE("LocalDate", LocalDate.class),
  STATUS("Status", Status.class),
  SHORT("short", Short.class),
  FLOAT("float", Float.class),
  CHAR("char", Character.class),
  BIG_INTEGER("BigInteger", BigInteger.class),
  DATE_TIME("LocalDateTime", LocalDateTime.class),
  OFFSET_DATE_TIME("OffsetDateTime", OffsetDateTime.class),
  RECORD("", Record.class),
  LIST("List", List.class),
  SET("Set", Set.class);

  /** The kinds that expressions compute with. The other scalars are carried and compared. */
  static final List<Kind> COMPUTED = List.copyOf(EnumSet.range(BOOLEAN, STATUS));

  static final List<Kind> NUMBERS = List.copyOf(EnumSet.range(INT, DECIMAL));
  static final List<Kind> SCALARS = List.copyOf(EnumSet.range(BOOLEAN, OFFSET_DATE_TIME));

  private final String spelling;
  private final Class<?> box;

  Kind(String spelling, Class<?> box) {
    this.spelling = spelling;
    this.box = box;
  }

  /** Its name in steps. */
  public String spelling() {
    return spelling;
  }

  /** The class of its values in Java. */
  public Class<?> box() {
    return box;
  }

  public boolean isScalar() {
    return SCALARS.contains(this);
  }

  boolean isWhole() {
    return this == INT || this == LONG;
  }

  Type type() {
    return new Type(this, false, Map.of(), null);
  }
}

package dev.tenon.processor.model;

/** How a descriptor method takes or returns its records. */
public enum Container {
  RECORD,
  OPTIONAL,
  LIST,
  ROWS;

  public static final String ROWS_CLASS = "dev.tenon.Rows";

  public static Container of(Type type) {
    if (type instanceof Type.Opaque opaque
        && opaque.is(ROWS_CLASS)
        && !opaque.arguments().isEmpty()) {
      return ROWS;
    }
    if (type instanceof Type.ListType) {
      return LIST;
    }
    return type.isOptional() ? OPTIONAL : RECORD;
  }

  /** The type of one row of a parameter or a result. */
  public static Type rowOf(Type type) {
    return switch (of(type)) {
      case ROWS -> ((Type.Opaque) type).arguments().get(0);
      case LIST -> ((Type.ListType) type).element();
      case RECORD, OPTIONAL -> type.required();
    };
  }

  public boolean isMany() {
    return this == LIST || this == ROWS;
  }
}

package dev.tenon.annotations;

/** How a component's Java name is written to files. Reading accepts every one of these forms. */
public enum Naming {
  /** {@code firstName} stays {@code firstName}. */
  AS_DECLARED,
  /** {@code firstName} is written {@code first_name}. */
  SNAKE_CASE
}

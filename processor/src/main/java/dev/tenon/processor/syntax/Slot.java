package dev.tenon.processor.syntax;

/** What a name stands for, by its place in the grammar. */
public enum Slot {
  STEP("a step"),
  FIELD("a field"),
  /** The path of a field that the step makes. */
  NEW_FIELD("a field"),
  NEW_NAME("a name"),
  /** A field or a function. */
  VALUE("a value"),
  PARAMETER("a parameter's name"),
  COLLECTION("a collection"),
  METHOD("a method"),
  TYPE("a type"),
  UNIT("`rows`, or a unit such as `days`");

  private final String description;

  Slot(String description) {
    this.description = description;
  }

  /** As a message names it. */
  String description() {
    return description;
  }
}

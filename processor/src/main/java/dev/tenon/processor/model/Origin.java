package dev.tenon.processor.model;

import org.jspecify.annotations.Nullable;

/** A field's identity, which it keeps while steps move it or change its value. */
public final class Origin {
  private final @Nullable String externalName;
  private final @Nullable Origin previous;

  private Origin(@Nullable String externalName, @Nullable Origin previous) {
    this.externalName = externalName;
    this.previous = previous;
  }

  /** A component's, with the name that its {@code @Field} gives it, if any. */
  public static Origin declared(@Nullable String externalName) {
    return new Origin(externalName, null);
  }

  /** That of a field that a step makes. */
  public static Origin fresh() {
    return new Origin(null, null);
  }

  /** This field's under a new name. */
  public Origin renamed() {
    return new Origin(null, this);
  }

  public @Nullable String externalName() {
    return externalName;
  }

  /** Whether this is that field, perhaps renamed since. */
  public boolean descendsFrom(Origin ancestor) {
    return this == ancestor || (previous != null && previous.descendsFrom(ancestor));
  }
}

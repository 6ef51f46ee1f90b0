package dev.tenon.processor.model;

import org.jspecify.annotations.Nullable;

/** A field's identity, which it keeps while steps move it or change its value. */
public final class Origin {
  private final @Nullable String externalName;
  private final @Nullable Origin previous;
  private final Type.@Nullable Opaque owner;
  private final boolean implied;

  private Origin(
      @Nullable String externalName,
      @Nullable Origin previous,
      Type.@Nullable Opaque owner,
      boolean implied) {
    this.externalName = externalName;
    this.previous = previous;
    this.owner = owner;
    this.implied = implied;
  }

  /** A component's, with the name that its {@code @Field} gives it, if any. */
  public static Origin declared(@Nullable String externalName, Type.Opaque owner) {
    return new Origin(externalName, null, owner, false);
  }

  /** The same field, as one that {@linkplain #isImplied is implied}. */
  public Origin implied() {
    return new Origin(externalName, previous, owner, true);
  }

  /**
   * Whether the user may not think of it as a field, like a key of a map or a getter that protobuf
   * adds. A step may then make another of its name, and dropping it is no mistake.
   */
  public boolean isImplied() {
    return implied;
  }

  /** Whether a record or a class declares the field under this name. */
  public boolean isDeclared() {
    return owner != null;
  }

  /** Whether the field, under whatever name, was read from a value of this type. */
  public boolean comesFrom(Struct type) {
    Type.Opaque first = firstOwner();
    String name = String.valueOf(type.className());
    return first != null && (first.is(name) || first.supertypes().contains(name));
  }

  /** The record or the class that it was read from, if any. */
  public Type.@Nullable Opaque firstOwner() {
    return previous == null ? owner : previous.firstOwner();
  }

  /** That of a field that a step makes. */
  public static Origin fresh() {
    return new Origin(null, null, null, false);
  }

  /** This field's under a new name. */
  public Origin renamed() {
    return new Origin(null, this, null, false);
  }

  public @Nullable String externalName() {
    return externalName;
  }

  /** Whether this is that field, perhaps renamed since. */
  public boolean descendsFrom(Origin ancestor) {
    return this == ancestor || (previous != null && previous.descendsFrom(ancestor));
  }
}

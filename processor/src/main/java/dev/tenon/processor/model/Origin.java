package dev.tenon.processor.model;

import org.jspecify.annotations.Nullable;

/** A field's identity, which it keeps while steps move it or change its value. */
public final class Origin {
  private final @Nullable String externalName;
  private final @Nullable Origin previous;
  private final @Nullable Declaration declaration;
  private final boolean implied;

  /** A record's component, or a class's property. */
  public record Declaration(Type.Opaque owner, String name) {}

  private Origin(
      @Nullable String externalName,
      @Nullable Origin previous,
      @Nullable Declaration declaration,
      boolean implied) {
    this.externalName = externalName;
    this.previous = previous;
    this.declaration = declaration;
    this.implied = implied;
  }

  /** A component's, with the name that its {@code @Field} gives it, if any. */
  public static Origin declared(Type.Opaque owner, String name, @Nullable String externalName) {
    return new Origin(externalName, null, new Declaration(owner, name), false);
  }

  /** What declares the field under this name, if anything does. */
  public @Nullable Declaration declaration() {
    return declaration;
  }

  /** The field that it was before it was renamed, if it was. */
  public @Nullable Origin previous() {
    return previous;
  }

  /** The same field, as one that {@linkplain #isImplied is implied}. */
  public Origin implied() {
    return new Origin(externalName, previous, declaration, true);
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
    return declaration != null;
  }

  /** Whether the field, under whatever name, was read from a value of this type. */
  public boolean comesFrom(Struct type) {
    Type.Opaque first = firstOwner();
    String name = String.valueOf(type.className());
    return first != null && (first.is(name) || first.supertypes().contains(name));
  }

  /** The record or the class that it was read from, if any. */
  public Type.@Nullable Opaque firstOwner() {
    if (previous != null) {
      return previous.firstOwner();
    }
    return declaration == null ? null : declaration.owner;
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

package dev.tenon.processor.model;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * One way into a class or out of it.
 *
 * @param member the name of the method or the field, or for a constructor's parameter nothing
 * @param presence the method that says whether a getter's value is there, or the empty string
 */
public record Property(
    Component component, Access access, String member, Set<Trait> traits, String presence) {

  /** How generated code reaches it. */
  public enum Access {
    FIELD,
    METHOD,
    /** A method such as {@code withName}, which gives the object or a changed copy. */
    WITHER,
    /**
     * A method that takes one element of a collection. If that is {@link Trait#FINAL}, it gives a
     * copy.
     */
    ADDER,
    /** A parameter of the constructor or the factory. */
    PARAMETER
  }

  /** What else is known of it. */
  public enum Trait {
    /** Another method has its name, so the argument must have its very type. */
    OVERLOADED,
    /** It identifies the object, or is a part of what does. */
    KEY,
    /** A getter gives what a field holds, and does not compute it. */
    STORED,
    /** Its field is final, so only a copy can have another value. */
    FINAL,
    /** The database gives it its value. */
    GENERATED,
    /** It needs no field, as the class could be built without it in release 0.1.0. */
    DISPENSABLE,
    /** The object cannot be built without it. */
    NO_DEFAULT,
    /** It may have a default, which the compiler cannot see. */
    UNSEEN_DEFAULT,
    /** It refuses null, though no annotation says so. */
    REFUSES_NULL,
    /** It refuses null, and is absent by not being set. */
    UNSET_IF_ABSENT,
    /** It counts as required, yet where an optional value is wanted it may be absent. */
    MAY_BE_ABSENT,
    /** It counts as required, yet JPA lets its column be null. */
    NULLABLE_COLUMN
  }

  public Property(Component component, Access access, String member, Set<Trait> traits) {
    this(component, access, member, traits, "");
  }

  public Field field() {
    return component.field();
  }

  public String name() {
    return field().name();
  }

  public Type type() {
    return field().type();
  }

  public boolean is(Trait trait) {
    return traits.contains(trait);
  }

  public Property with(Trait trait) {
    Set<Trait> more = EnumSet.of(trait);
    more.addAll(traits);
    return new Property(component, access, member, more, presence);
  }

  /** The same, for a value that may be absent. */
  public Property optional() {
    return type().isOptional() ? this : as(type().optional());
  }

  public Property unconstrained() {
    Component free = new Component(field(), component.boxed(), List.of(), "", Constraints.NONE);
    return new Property(free, access, member, traits, presence);
  }

  public Property as(Type type) {
    Field field = new Field(name(), type, field().origin());
    return new Property(
        new Component(
            field,
            component.boxed() && !type.isOptional(),
            component.aliases(),
            component.format(),
            component.constraints()),
        access,
        member,
        traits,
        presence);
  }
}

package dev.tenon.processor.typed;

import dev.tenon.processor.model.Type;

/** The operations on a list, a set, an array or a map in memory, which is the first operand. */
public enum CollectionOperation implements Operation {
  SIZE(Role.MEASURES),
  /** The element at an index that it is known to have. */
  ELEMENT(Role.CARRIES),
  CONTAINS(Role.COMPUTES),
  CONTAINS_KEY(Role.COMPUTES),
  /** A copy of a list, in an order. */
  SORTED(Role.CARRIES),
  /**
   * The candidates of a left join if the second operand says that one matches, and else one absent
   * one.
   */
  MATCHES_OR_ONE_ABSENT(Role.CARRIES),
  /** A map's keys. */
  KEYS(Role.COMPUTES),
  /** A map's value for a key, or null. */
  VALUE(Role.COMPUTES),
  /** A map's value for any key, as a field of a row. */
  FIELD(Role.CARRIES),
  /** An empty list or map. It has no operand. */
  EMPTY(Role.COMPUTES),
  /** The elements in no order, only to be searched or compared. */
  UNORDERED(Role.COMPUTES),
  TO_ARRAY(Role.CARRIES),
  COPY_ARRAY(Role.CARRIES),
  /** A copy of a list that cannot be changed. */
  SNAPSHOT(Role.CARRIES),
  /** A new map of a list of keys and a list of values. Two equal keys are a bad row. */
  TO_MAP(Role.COMPUTES),
  /** A new set, or a bad row if it has lost an element of the second operand. */
  WHOLE_SET(Role.CARRIES),
  /** The list, or one absent element if it has none. */
  OR_ONE_ABSENT(Role.CARRIES),
  /** Of two sizes, the one that they share, or a bad row. */
  SAME_SIZE(Role.COMPUTES),
  /** The ranks of a sorted list's elements, given the order and whether ranks are dense. */
  RANKS(Role.MEASURES),
  /** The one of those ranks at an index. */
  RANK_AT(Role.CARRIES);

  private final Role role;

  CollectionOperation(Role role) {
    this.role = role;
  }

  @Override
  public boolean canFail(Type result) {
    return this == TO_MAP || this == WHOLE_SET || this == SAME_SIZE;
  }

  @Override
  public Role role() {
    return role;
  }

  /**
   * A new collection or map, of this class, with the contents of the first operand. A second one
   * names its elements' type.
   *
   * @param mayRefuse whether the class may throw on what it is given
   */
  public record Copy(String className, boolean mayRefuse) implements Operation {

    @Override
    public boolean canFail(Type result) {
      return mayRefuse;
    }

    @Override
    public Role role() {
      return Role.CARRIES;
    }
  }
}

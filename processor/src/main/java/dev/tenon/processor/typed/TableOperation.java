package dev.tenon.processor.typed;

/** The operations on a fold's state, which is the first operand of all but {@link #HASH}. */
public enum TableOperation implements Operation {
  /** How many groups it has. */
  SIZE,
  /** The group of a key's parts, which is made if it is new. */
  GROUP,
  /** The same, or -1 if there is none. */
  FIND,
  /** The group of a key's code. If that has none yet, the last operand gives it. */
  GROUP_BY_CODE,
  /** The hash of a key's parts. */
  HASH
}

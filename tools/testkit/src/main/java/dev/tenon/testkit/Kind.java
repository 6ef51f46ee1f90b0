package dev.tenon.testkit;

/** A family of field types, which a connector holds or does not. */
public enum Kind {
  /** Every primitive number, {@code BigDecimal} and {@code BigInteger}. */
  NUMBERS,
  /** {@code String} and {@code char}. */
  TEXTS,
  /** Dates, times and durations. */
  TIMES,
  /** {@code byte[]} and {@code UUID}. */
  BYTES,
  /** {@code boolean} and enums. */
  CHOICES,
  /** Optional single values, where an empty text is not an absent one. */
  OPTIONALS,
  /** Records within records. */
  RECORDS,
  /** Lists and sets, of single values and of records. */
  COLLECTIONS,
  /** Maps, with keys of several types. */
  MAPS,
  /** Maps whose keys are records. */
  RECORD_KEYS,
  /** Sealed interfaces. */
  VARIANTS,
  /** Collections of collections, and of optional values. */
  NESTED_COLLECTIONS,
  /** Records that hold themselves. */
  RECURSION
}

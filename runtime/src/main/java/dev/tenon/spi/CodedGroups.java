package dev.tenon.spi;

/** A fold's state, as far as it remembers its groups by the dictionary codes of their keys. */
public interface CodedGroups {
  /** The code of a key that comes from no dictionary. */
  int NO_CODE = -1;

  /**
   * Says that the next rows' keys have codes below a count. What is known of codes is kept for as
   * long as the coding is the same object.
   *
   * @return for each code: its group plus one, or 0 if that is not known
   */
  int[] useCodes(Object coding, int count);
}

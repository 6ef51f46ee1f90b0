package dev.tenon.samples.colours;

import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;

/** Tidies a colour dictionary. */
@Transforms
public interface Dictionary {
  /** A colour under its canonical name, with its place in the dictionary from 1. */
  @Schema
  record Named(long order, String name, String colour) {}

  /**
   * Each name once, in letters and digits alone. Of two colours with one name, the first is kept.
   */
  @Steps(
      """
      check byShares == null || byShares == colour
        warn "the shares give " + spell(byShares) + ", but the integers " + spell(colour)
      explode names
      fuse name = lower(replaceAll(names, "[^\\p{L}\\p{N}]", ""))
      filter name != "" && !matches(name, "gr[ae]y[0-9]+")
      deduplicate by name keep first on conflict in colour warn
      index as order
      set order = it + 1, colour = spell(colour)
      """)
  Rows<Named> tidy(Rows<Entry> entries);

  /** A colour as text. */
  static String spell(Colour colour) {
    return colour.spelling();
  }
}

/** Colour dictionaries in nine line formats, made into one tidy table each. */
@NullMarked
package dev.tenon.samples.colours;

import org.jspecify.annotations.NullMarked;

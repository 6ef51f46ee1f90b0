/** Checks line formats, and lowers each to a regex that is matched in linear time. */
@NullMarked
package dev.tenon.processor.check.lines;

import org.jspecify.annotations.NullMarked;

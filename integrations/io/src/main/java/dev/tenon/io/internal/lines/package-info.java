/** Reads lines by a record's line formats. Nothing here is API. */
@NullMarked
package dev.tenon.io.internal.lines;

import org.jspecify.annotations.NullMarked;

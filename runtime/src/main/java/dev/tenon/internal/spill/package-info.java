/**
 * What does not fit in memory. All of it goes to disk as sorted runs, which are then merged.
 * Nothing here is API.
 */
@NullMarked
package dev.tenon.internal.spill;

import org.jspecify.annotations.NullMarked;

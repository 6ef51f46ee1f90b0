/**
 * The state of keyed folds: a table that numbers the groups, and accumulators that keep a flat
 * array indexed by that number. All of it can be merged, so partitions fold on their own.
 */
@NullMarked
package dev.tenon.spi.fold;

import org.jspecify.annotations.NullMarked;

/** Lowers aggregates, groups and look-ups to one operator: the keyed fold. */
@NullMarked
package dev.tenon.processor.check.fold;

import org.jspecify.annotations.NullMarked;

/** A nested report on each employee, from three flat tables. Start at {@code Staff}. */
@NullMarked
package dev.tenon.samples.staff;

import org.jspecify.annotations.NullMarked;

/** Time windows, totals, a ranking and a rescaling of stock prices. Start at {@code Ticks}. */
@NullMarked
package dev.tenon.samples.ticks;

import org.jspecify.annotations.NullMarked;

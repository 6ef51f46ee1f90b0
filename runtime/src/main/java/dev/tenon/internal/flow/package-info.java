/** How batches of rows, and the problems among them, move in order within and between threads. */
@NullMarked
package dev.tenon.internal.flow;

import org.jspecify.annotations.NullMarked;

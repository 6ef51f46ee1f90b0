/** Writes Java. */
@NullMarked
package dev.tenon.processor.emit;

import org.jspecify.annotations.NullMarked;

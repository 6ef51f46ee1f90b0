/** Reads the compiler's elements into plain values. */
@NullMarked
package dev.tenon.processor.read;

import org.jspecify.annotations.NullMarked;

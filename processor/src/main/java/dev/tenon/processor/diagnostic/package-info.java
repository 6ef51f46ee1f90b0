/** Compile errors as values, and how they are printed. */
@NullMarked
package dev.tenon.processor.diagnostic;

import org.jspecify.annotations.NullMarked;

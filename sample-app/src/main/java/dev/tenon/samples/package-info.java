/** Worked examples, one package each, and the command line that runs them. */
@NullMarked
package dev.tenon.samples;

import org.jspecify.annotations.NullMarked;

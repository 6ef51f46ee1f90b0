/** The entry point: rounds, and the way through the stages. */
@NullMarked
package dev.tenon.processor;

import org.jspecify.annotations.NullMarked;

/**
 * The built-in functions of times, ranges and maps. It is for generated code alone, and stays
 * compatible because compiled programs link to it.
 */
@NullMarked
package dev.tenon.spi.function;

import org.jspecify.annotations.NullMarked;

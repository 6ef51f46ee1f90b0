/**
 * What generated code, formats and engines call. Compiled programs link to it, so it stays
 * compatible; application code has no need of it.
 */
@NullMarked
package dev.tenon.spi;

import org.jspecify.annotations.NullMarked;

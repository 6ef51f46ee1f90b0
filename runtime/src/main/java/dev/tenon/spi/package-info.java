/**
 * What generated code calls, and what a format of your own needs: {@link dev.tenon.spi.TableSplit}
 * to read, and {@link dev.tenon.spi.FieldWriter} to write. Compiled programs link to it, so it
 * stays compatible; application code has no need of it.
 */
@NullMarked
package dev.tenon.spi;

import org.jspecify.annotations.NullMarked;

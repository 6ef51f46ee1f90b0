/** Checks steps against the types, and lowers them to the typed plan. */
@NullMarked
package dev.tenon.processor.check;

import org.jspecify.annotations.NullMarked;

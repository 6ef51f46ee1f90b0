/**
 * Rows, the engines that run them, and the schemas, sources and sinks at their ends.
 *
 * <p>Users implement {@link dev.tenon.Source}, {@link dev.tenon.Sink} and {@link
 * dev.tenon.RunListener}. Only Tenon implements the other interfaces here, so they may gain
 * methods.
 */
@NullMarked
package dev.tenon;

import org.jspecify.annotations.NullMarked;

/** Rows, the engines that run them, and the schemas, sources and sinks at their ends. */
@NullMarked
package dev.tenon;

import org.jspecify.annotations.NullMarked;

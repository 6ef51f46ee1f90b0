/** Runs that must fit in a small heap, each in a JVM of its own. */
@NullMarked
package dev.tenon.benchmarks.memory;

import org.jspecify.annotations.NullMarked;

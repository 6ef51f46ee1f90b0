/** What bad rows cost. */
@NullMarked
package dev.tenon.benchmarks.problems;

import org.jspecify.annotations.NullMarked;

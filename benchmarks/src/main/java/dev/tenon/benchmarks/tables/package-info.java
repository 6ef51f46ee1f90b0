/** The generated tables, their records, and how the peers read them. */
@NullMarked
package dev.tenon.benchmarks.tables;

import org.jspecify.annotations.NullMarked;

/** The questions of H2O's database-like-ops benchmark: Tenon, Streams and DuckDB. */
@NullMarked
package dev.tenon.benchmarks.questions;

import org.jspecify.annotations.NullMarked;

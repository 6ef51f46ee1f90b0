/** Upserts into PostgreSQL, beside hand-written JDBC batches. */
@NullMarked
package dev.tenon.benchmarks.upsert;

import org.jspecify.annotations.NullMarked;

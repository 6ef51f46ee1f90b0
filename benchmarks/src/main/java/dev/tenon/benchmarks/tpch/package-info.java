/** The 22 queries of TPC-H, whose tables and SQL come from the library {@code io.trino.tpch}. */
@NullMarked
package dev.tenon.benchmarks.tpch;

import org.jspecify.annotations.NullMarked;

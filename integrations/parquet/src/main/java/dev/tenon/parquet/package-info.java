/** Reads and writes Parquet files. */
@NullMarked
package dev.tenon.parquet;

import org.jspecify.annotations.NullMarked;

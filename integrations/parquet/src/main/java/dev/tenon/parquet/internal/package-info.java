/** Typed columns to and from parquet-java's records. */
@NullMarked
package dev.tenon.parquet.internal;

import org.jspecify.annotations.NullMarked;

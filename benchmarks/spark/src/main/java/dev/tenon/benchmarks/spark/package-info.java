/** Tenon on Spark, beside Spark SQL in the same session. */
@NullMarked
package dev.tenon.benchmarks.spark;

import org.jspecify.annotations.NullMarked;

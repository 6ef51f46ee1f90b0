/** Runs the local engine's parts in Spark's tasks. Spark itself only moves and keeps bytes. */
@NullMarked
package dev.tenon.spark.internal;

import org.jspecify.annotations.NullMarked;

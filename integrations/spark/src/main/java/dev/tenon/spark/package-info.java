/** Runs descriptors on Apache Spark. */
@NullMarked
package dev.tenon.spark;

import org.jspecify.annotations.NullMarked;

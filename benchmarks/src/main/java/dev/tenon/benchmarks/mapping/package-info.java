/** Nested record to record: Tenon, hand-written code, MapStruct and Jackson. */
@NullMarked
package dev.tenon.benchmarks.mapping;

import org.jspecify.annotations.NullMarked;

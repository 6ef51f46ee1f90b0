/** The time that javac takes with Tenon's processor, and with MapStruct's. */
@NullMarked
package dev.tenon.benchmarks.compile;

import org.jspecify.annotations.NullMarked;

/** Runs the sides of a workload in turn, compares their answers, and prints their ratios. */
@NullMarked
package dev.tenon.benchmarks.harness;

import org.jspecify.annotations.NullMarked;

/** The workloads on a table: H2O's ten questions, reshape, the look-up join and JSON Lines. */
@NullMarked
package dev.tenon.benchmarks.questions;

import org.jspecify.annotations.NullMarked;

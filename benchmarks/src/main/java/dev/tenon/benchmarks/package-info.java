/** The command that times Tenon beside its peers. */
@NullMarked
package dev.tenon.benchmarks;

import org.jspecify.annotations.NullMarked;

/** Runs of javac with Tenon's processor, and the methods that they describe. */
@NullMarked
package dev.tenon.lsp.compile;

import org.jspecify.annotations.NullMarked;

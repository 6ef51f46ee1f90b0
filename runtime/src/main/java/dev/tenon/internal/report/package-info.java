/** What is told of a descriptor and of a run: outlines, the counts of steps, pages and progress. */
@NullMarked
package dev.tenon.internal.report;

import org.jspecify.annotations.NullMarked;

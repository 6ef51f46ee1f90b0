/**
 * The checker as Tenon's own tools call it: on text that may be half written, with no compiler
 * running.
 */
@NullMarked
package dev.tenon.processor.analysis;

import org.jspecify.annotations.NullMarked;

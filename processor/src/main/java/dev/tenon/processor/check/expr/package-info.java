/** Gives expressions their types, and lowers operators and functions to pieces of Java. */
@NullMarked
package dev.tenon.processor.check.expr;

import org.jspecify.annotations.NullMarked;

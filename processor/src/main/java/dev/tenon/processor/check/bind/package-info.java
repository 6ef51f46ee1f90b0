/** How a value of one type becomes one of another: for results, arguments and operands. */
@NullMarked
package dev.tenon.processor.check.bind;

import org.jspecify.annotations.NullMarked;

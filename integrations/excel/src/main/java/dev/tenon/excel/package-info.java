/** Reads and writes records as Excel workbooks. Start at {@code Excel}. */
@NullMarked
package dev.tenon.excel;

import org.jspecify.annotations.NullMarked;

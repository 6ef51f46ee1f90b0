/** Separated text, on FastCSV. Not API. */
@NullMarked
package dev.tenon.io.internal.csv;

import org.jspecify.annotations.NullMarked;

/** A workbook of revenue, checked and merged into a database. */
@NullMarked
package dev.tenon.samples.revenue;

import org.jspecify.annotations.NullMarked;

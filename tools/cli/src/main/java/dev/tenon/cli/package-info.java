/** The {@code tenon} command, which prints a record for a data file. */
@NullMarked
package dev.tenon.cli;

import org.jspecify.annotations.NullMarked;

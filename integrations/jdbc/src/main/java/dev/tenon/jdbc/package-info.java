/** Reads queries and loads tables, on a plain {@code DataSource}. Start at {@code Jdbc}. */
@NullMarked
package dev.tenon.jdbc;

import org.jspecify.annotations.NullMarked;

/** Records to and from named columns of cells, for every tabular format. Not API. */
@NullMarked
package dev.tenon.io.internal.table;

import org.jspecify.annotations.NullMarked;

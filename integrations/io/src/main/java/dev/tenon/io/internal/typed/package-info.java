/** Records to and from columns that declare their types, as those of Parquet and Spark do. */
@NullMarked
package dev.tenon.io.internal.typed;

import org.jspecify.annotations.NullMarked;

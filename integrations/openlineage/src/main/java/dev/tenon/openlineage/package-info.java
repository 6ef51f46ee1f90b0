/** Runs as OpenLineage events, with the lineage of every column. */
@NullMarked
package dev.tenon.openlineage;

import org.jspecify.annotations.NullMarked;

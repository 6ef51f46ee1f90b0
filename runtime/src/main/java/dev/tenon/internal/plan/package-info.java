/** What a run is asked to do: the graph behind some rows, and the sinks that they go to. */
@NullMarked
package dev.tenon.internal.plan;

import org.jspecify.annotations.NullMarked;

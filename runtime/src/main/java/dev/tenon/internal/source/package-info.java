/** Reads the splits of a source into batches, and knows where each row came from. */
@NullMarked
package dev.tenon.internal.source;

import org.jspecify.annotations.NullMarked;

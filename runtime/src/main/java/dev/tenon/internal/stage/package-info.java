/** Runs generated stages on partitions, and counts what their steps do. */
@NullMarked
package dev.tenon.internal.stage;

import org.jspecify.annotations.NullMarked;

/** Follows every field through a typed plan, and writes that down as text and as a page. */
@NullMarked
package dev.tenon.processor.outline;

import org.jspecify.annotations.NullMarked;

/** Source that Tenon's own tools write for a user to keep. */
@NullMarked
package dev.tenon.processor.tool;

import org.jspecify.annotations.NullMarked;

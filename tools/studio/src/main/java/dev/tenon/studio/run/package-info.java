/** Previews and runs, each in a process of its own. */
@NullMarked
package dev.tenon.studio.run;

import org.jspecify.annotations.NullMarked;

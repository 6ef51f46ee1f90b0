/** A method's steps as boxes and forms, and the edits of their source. */
@NullMarked
package dev.tenon.studio.steps;

import org.jspecify.annotations.NullMarked;

/** Parses the text of steps into a tree with source spans. */
@NullMarked
package dev.tenon.processor.syntax;

import org.jspecify.annotations.NullMarked;

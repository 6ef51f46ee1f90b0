/**
 * The typed plan that checking makes: steps lowered to a few operators over variables. A row is a
 * tree of such variables, so reshaping it leaves no trace here.
 */
@NullMarked
package dev.tenon.processor.typed;

import org.jspecify.annotations.NullMarked;

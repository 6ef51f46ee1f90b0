/** The annotations that describe records and the transformations between them. */
@NullMarked
package dev.tenon.annotations;

import org.jspecify.annotations.NullMarked;

/** Single values to and from text, for every format. Not API. */
@NullMarked
package dev.tenon.io.internal.values;

import org.jspecify.annotations.NullMarked;

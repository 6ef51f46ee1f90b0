/** Fixed-width text. Not API. */
@NullMarked
package dev.tenon.io.internal.fixed;

import org.jspecify.annotations.NullMarked;

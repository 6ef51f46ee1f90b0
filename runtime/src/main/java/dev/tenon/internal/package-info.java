/** The local engine. Nothing here is API. */
@NullMarked
package dev.tenon.internal;

import org.jspecify.annotations.NullMarked;

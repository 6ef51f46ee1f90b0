/** The bytes behind codecs and keys. Nothing here is API. */
@NullMarked
package dev.tenon.internal.codec;

import org.jspecify.annotations.NullMarked;

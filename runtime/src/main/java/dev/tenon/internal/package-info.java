/** What all of Tenon's modules do about failures. Nothing here or below is API. */
@NullMarked
package dev.tenon.internal;

import org.jspecify.annotations.NullMarked;

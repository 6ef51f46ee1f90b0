/** What Tenon's own sources and sinks can do beyond the public interfaces, and what they share. */
@NullMarked
package dev.tenon.internal.format;

import org.jspecify.annotations.NullMarked;

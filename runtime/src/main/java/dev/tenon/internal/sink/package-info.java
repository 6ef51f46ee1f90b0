/** The sinks that the runtime itself offers, and the commit of several writes as one. */
@NullMarked
package dev.tenon.internal.sink;

import org.jspecify.annotations.NullMarked;

/** Queries and loads. Nothing here is API. */
@NullMarked
package dev.tenon.jdbc.internal;

import org.jspecify.annotations.NullMarked;

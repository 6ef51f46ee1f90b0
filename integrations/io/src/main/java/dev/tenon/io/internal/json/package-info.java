/** JSON and JSON Lines, on Jackson's streaming core. Not API. */
@NullMarked
package dev.tenon.io.internal.json;

import org.jspecify.annotations.NullMarked;

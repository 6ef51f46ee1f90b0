/** Queries and loads, on the MongoDB driver. */
@NullMarked
package dev.tenon.mongodb;

import org.jspecify.annotations.NullMarked;

/** Runs what the connector kit is given, as the engines' own kinds of source and sink. */
@NullMarked
package dev.tenon.io.internal.connector;

import org.jspecify.annotations.NullMarked;

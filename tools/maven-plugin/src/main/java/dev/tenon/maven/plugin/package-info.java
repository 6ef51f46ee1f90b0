/** Tenon's Maven goals. */
@NullMarked
package dev.tenon.maven.plugin;

import org.jspecify.annotations.NullMarked;

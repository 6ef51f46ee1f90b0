/** What an engine on many machines and the formats know of each other. */
@NullMarked
package dev.tenon.internal.cluster;

import org.jspecify.annotations.NullMarked;

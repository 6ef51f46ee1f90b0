/** Tenon Studio's server: who may ask, and what the page can ask for. */
@NullMarked
package dev.tenon.studio;

import org.jspecify.annotations.NullMarked;

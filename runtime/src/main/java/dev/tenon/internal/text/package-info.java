/** Numbers, dates and names as people write them, for readers and for steps. Not API. */
@NullMarked
package dev.tenon.internal.text;

import org.jspecify.annotations.NullMarked;

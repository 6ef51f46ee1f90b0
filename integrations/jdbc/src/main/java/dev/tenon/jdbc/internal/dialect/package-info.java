/** What differs between databases. Nothing here is API. */
@NullMarked
package dev.tenon.jdbc.internal.dialect;

import org.jspecify.annotations.NullMarked;

/** Files, folders and streams, whatever their format. Not API. */
@NullMarked
package dev.tenon.io.internal.files;

import org.jspecify.annotations.NullMarked;

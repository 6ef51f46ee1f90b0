/** The bytes of files on other machines. Not API. */
@NullMarked
package dev.tenon.io.internal.remote;

import org.jspecify.annotations.NullMarked;

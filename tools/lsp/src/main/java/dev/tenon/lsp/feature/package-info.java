/** The answer to each kind of request. */
@NullMarked
package dev.tenon.lsp.feature;

import org.jspecify.annotations.NullMarked;

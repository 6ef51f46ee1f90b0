/** The workspace's Java files, as text and as declarations. */
@NullMarked
package dev.tenon.lsp.source;

import org.jspecify.annotations.NullMarked;

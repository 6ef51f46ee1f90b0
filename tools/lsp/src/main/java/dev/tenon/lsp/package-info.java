/** The language server's protocol: its life, its one thread, and what it sends unasked. */
@NullMarked
package dev.tenon.lsp;

import org.jspecify.annotations.NullMarked;

/** Which sources and jars each file is compiled with. */
@NullMarked
package dev.tenon.lsp.build;

import org.jspecify.annotations.NullMarked;

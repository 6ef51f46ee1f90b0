/** Tests that any source or sink can be run through. */
@NullMarked
package dev.tenon.testkit;

import org.jspecify.annotations.NullMarked;

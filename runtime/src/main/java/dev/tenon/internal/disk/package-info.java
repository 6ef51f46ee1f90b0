/** The budget of a run, and collections that go to disk beyond it. */
@NullMarked
package dev.tenon.internal.disk;

import org.jspecify.annotations.NullMarked;

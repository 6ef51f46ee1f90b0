/** The user's folder: its files, their unsaved changes, and what feeds each method. */
@NullMarked
package dev.tenon.studio.project;

import org.jspecify.annotations.NullMarked;

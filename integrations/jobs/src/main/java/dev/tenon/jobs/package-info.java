/** Named runs, with actions for success and failure, run now or on a schedule. */
@NullMarked
package dev.tenon.jobs;

import org.jspecify.annotations.NullMarked;

/** How jobs are run and scheduled. Nothing here is API. */
@NullMarked
package dev.tenon.jobs.internal;

import org.jspecify.annotations.NullMarked;

/** One run from start to end: it joins sources, stages and sinks, and keeps the account. */
@NullMarked
package dev.tenon.internal.run;

import org.jspecify.annotations.NullMarked;

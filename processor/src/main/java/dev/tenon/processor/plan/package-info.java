/** Finds what of a typed plan is needed, and cuts it into the stages that an engine runs. */
@NullMarked
package dev.tenon.processor.plan;

import org.jspecify.annotations.NullMarked;
